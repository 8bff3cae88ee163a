/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 1903195045. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double relative_miss(char *expected, char *got) {
    double largest = 1.0, miss = 0.0;
    for (char *end;; expected = end) {
        double want = strtod(expected, &end);
        if (end == expected) {
            return miss / largest;
        }
        char *start = got;
        double have = strtod(start, &got);
        if (got == start || !isfinite(have) || !isfinite(want)) {
            return INFINITY;
        }
        largest = fmax(largest, fabs(want));
        miss = fmax(miss, fabs(have - want));
    }
}

/* `got` is NULL if the driver never finished this case. */
static bool passes(char *line, char *got, bool show) {
    char *label = strtok(line, "|"), *inputs = strtok(NULL, "|");
    char *expected = strtok(NULL, "\n");
    if (expected == NULL) {
        exit(2);
    }
    double miss = got != NULL ? relative_miss(expected, got) : INFINITY;
    if (miss <= 1e-6) {
        return true;
    }
    printf("on %s", label);
    if (got == NULL) {
        puts("it did not return");
    } else if (isinf(miss)) {
        puts("a result is not a finite number, or was never set");
    } else {
        printf("it has %.0f correct digits, and needs 6\n",
               floor(fmax(0.0, -log10(miss))));
    }
    if (show) {
        printf("    inputs:%s\n  expected:%s\n       got:%s", inputs, expected,
               got != NULL ? got : "\n");
    }
    return false;
}

/* usage: judge CASES RESULTS [show] */
int main(int argc, char **argv) {
    FILE *cases = argc >= 3 ? fopen(argv[1], "r") : NULL;
    FILE *results = argc >= 3 ? fopen(argv[2], "r") : NULL;
    char *line = NULL, *got = NULL;
    size_t line_size = 0, got_size = 0, count = 0;
    if (cases == NULL || results == NULL) {
        exit(2);
    }
    for (; getline(&line, &line_size, cases) > 0; count++) {
        bool returned =
            getline(&got, &got_size, results) > 0 && strchr(got, '\n');
        if (!passes(line, returned ? got : NULL, argc > 3)) {
            exit(1);
        }
    }
    printf("right on all %zu cases\n", count);
    exit(count > 0 ? 0 : 2);
}
