/* Tangled from chapters/A9-lab.nw; edit that file. Checksum 824592679. */
#include "trial.h"
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MOST_TRIALS 256
#define SECONDS_ALLOWED 10

static struct {
    const char *input;
    double expected, got, tolerance;
} trials[MOST_TRIALS];
static size_t count;

void trial_within(const char *input, double expected, double got,
                  double tolerance) {
    if (count < MOST_TRIALS) {
        trials[count].input = input;
        trials[count].expected = expected;
        trials[count].got = got;
        trials[count++].tolerance = tolerance;
    }
}

static bool agrees(size_t k, double other) {
    double allowed = trials[k].tolerance * fmax(1, fabs(other));
    return isfinite(other) && fabs(trials[k].got - other) <= allowed;
}

static bool record(FILE *file) {
    size_t wrong = 0;
    for (size_t k = 0; k < count; k++) {
        fwrite(&trials[k].got, sizeof(double), 1, file);
        if (!agrees(k, trials[k].expected) && wrong++ == 0) {
            printf("   Input: %s\nExpected: %.10g\n     Got: %.10g\n",
                   trials[k].input, trials[k].expected, trials[k].got);
        }
    }
    if (wrong > 0) {
        printf("\n%zu of %zu trials failed. See %s.\n", wrong, count, reread);
    }
    return wrong == 0;
}

static bool match(FILE *file) {
    for (size_t k = 0; k < count; k++) {
        double theirs;
        if (fread(&theirs, sizeof theirs, 1, file) != 1 || !agrees(k, theirs)) {
            return false;
        }
    }
    return true;
}

/* The arguments are "record" or "match", and a file of results. */
int main(int argc, char **argv) {
    alarm(SECONDS_ALLOWED);
    run_trials();
    bool matching = argc == 3 && strcmp(argv[1], "match") == 0;
    FILE *file = argc == 3 ? fopen(argv[2], matching ? "rb" : "wb") : NULL;
    if (file == NULL) {
        return 2;
    }
    bool passed = matching ? match(file) : record(file);
    return fclose(file) == 0 && passed ? 0 : 1;
}
