/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 3915443408. */
#ifndef TRIAL_H
#define TRIAL_H
#include <stddef.h>

/* Each exercise's check defines these two. */
void run_trials(void);
extern const char *const reread; /* where to look if a trial fails */

/* Names the input of the next call, in case that never returns. */
void trying(const char *input);

/* The tolerance is relative to the larger of 1 and the expected value. */
void end_trial(const char *input, double expected, double got,
               double tolerance);
#define trial_within(input, expected, got, tolerance) \
    (trying(input), end_trial(input, expected, got, tolerance))
#define trial(input, expected, got) trial_within(input, expected, got, 1e-9)

#define VECTOR(...) ((double[]){__VA_ARGS__})

#endif
