/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 4042317625. */
#include "data.h"
#include <stdio.h>
#include <stdlib.h>

table read_data(void) {
    table t = {0, 1, NULL};
    char line[4096];
    FILE *file = fopen("data.csv", "r");
    if (file == NULL || fgets(line, sizeof line, file) == NULL) {
        perror("data.csv");
        exit(1);
    }
    long start = ftell(file);
    for (const char *c = line; *c != '\0'; c++) {
        t.cols += *c == ',' ? 1 : 0;
    }
    while (fgets(line, sizeof line, file) != NULL) {
        t.rows++;
    }
    t.cells = calloc(t.rows * t.cols + 1, sizeof *t.cells);
    if (t.cells == NULL || fseek(file, start, SEEK_SET) != 0) {
        abort();
    }
    for (size_t i = 0; i < t.rows && fgets(line, sizeof line, file); i++) {
        char *rest = line;
        for (size_t j = 0; j < t.cols; j++) {
            t.cells[i + j * t.rows] = strtod(rest + (j > 0 ? 1 : 0), &rest);
        }
    }
    fclose(file);
    return t;
}
