/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 3844015332. */
#include "trial.h"
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MOST_TRIALS 256

static struct {
    const char *input;
    double expected, got, tolerance;
} trials[MOST_TRIALS];
static size_t count;
static const char *report_path;

static FILE *opened(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        abort();
    }
    return file;
}

void trying(const char *input) {
    FILE *report = opened(report_path, "w");
    if (input != NULL) {
        fprintf(report, "   Input: %s\n", input);
    }
    fclose(report);
}

void end_trial(const char *input, double expected, double got,
               double tolerance) {
    if (count == MOST_TRIALS) {
        abort();
    }
    trials[count].input = input;
    trials[count].expected = expected;
    trials[count].got = got;
    trials[count++].tolerance = tolerance;
    trying(NULL);
}

static bool agrees(size_t k, double other) {
    double got = trials[k].got;
    if (!isfinite(other) || !isfinite(got)) {
        return !isfinite(other) && !isfinite(got);
    }
    return fabs(got - other) <= trials[k].tolerance * fmax(1, fabs(other));
}

static bool record(FILE *results) {
    FILE *report = opened(report_path, "w");
    size_t wrong = 0;
    for (size_t k = 0; k < count; k++) {
        double got = trials[k].got;
        fwrite(&got, sizeof got, 1, results);
        if (!agrees(k, trials[k].expected) && wrong++ == 0) {
            fprintf(report, "   Input: %s\nExpected: %.10g\n     Got: %.10g",
                    trials[k].input, trials[k].expected,
                    isnan(got) ? NAN : got);
            double digits = -log10(fabs(got / trials[k].expected - 1));
            if (!isfinite(got)) {
                fputs("\nLook for a division by zero, an overflow, or the root or logarithm"
                      "\nof a negative number.",
                      report);
            } else if (digits >= 2) {
                fprintf(report, ", which has %d correct digits", (int)digits);
            }
            fputs("\n", report);
        }
    }
    if (wrong > 0) {
        fprintf(report, "\n%zu of %zu trials failed. See %s.\n", wrong, count,
                reread);
    }
    fclose(report);
    return wrong == 0;
}

static bool match(FILE *results) {
    for (size_t k = 0; k < count; k++) {
        double theirs;
        if (fread(&theirs, sizeof theirs, 1, results) != 1 ||
            !agrees(k, theirs)) {
            return false;
        }
    }
    return true;
}

/* usage: check record|match SECONDS RESULTS REPORT */
int main(int argc, char **argv) {
    if (argc != 5) {
        return 2;
    }
    report_path = argv[4];
    setvbuf(stdout, NULL, _IONBF, 0);
    trying(NULL);
    alarm((unsigned)strtoul(argv[2], NULL, 10));
    run_trials();
    bool matching = strcmp(argv[1], "match") == 0;
    FILE *results = opened(argv[3], matching ? "rb" : "wb");
    bool passed = matching ? match(results) : record(results);
    return fclose(results) == 0 && passed ? 0 : 1;
}
