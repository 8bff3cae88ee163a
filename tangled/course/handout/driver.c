/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 2075364210. */
#define _POSIX_C_SOURCE 200809L
#include "driver.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *results;
static char *rest;

double take(void) {
    return strtod(rest, &rest);
}

size_t take_count(void) {
    return (size_t)take();
}

/* It lasts until the program ends. */
double *room_for(size_t count) {
    double *x = malloc((count + 1) * sizeof *x);
    if (x == NULL) {
        abort();
    }
    for (size_t i = 0; i <= count; i++) {
        x[i] = NAN;
    }
    return x;
}

double *take_all(size_t count) {
    double *x = room_for(count);
    for (size_t i = 0; i < count; i++) {
        x[i] = take();
    }
    return x;
}

void give(double x) {
    fprintf(results, " %.17g", x);
}

void give_all(const double *x, size_t count) {
    for (size_t i = 0; i < count; i++) {
        give(x[i]);
    }
}

int main(void) {
    char *line = NULL;
    size_t size = 0;
    results = fdopen(3, "w");
    while (results != NULL && getdelim(&line, &size, '|', stdin) > 0 &&
           getline(&line, &size, stdin) > 0) {
        rest = line;
        call();
        fputs("\n", results);
        fflush(results);
    }
    free(line);
    return 0;
}
