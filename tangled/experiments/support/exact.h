/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 1169318302. */
#ifndef EXACT_H
#define EXACT_H
#include "models.h"

typedef struct {
    lr_matrix features;
    double *y, *theta;
} exact_problem;

/* m is a multiple of 3. The condition number is about 100 times `common`, and
 * `noise` is the size of the residuals. Both must be whole numbers. */
exact_problem build_exact(lr_random *rng, size_t m, size_t n, double common,
                          double noise);

/* The condition number of the standardised features. */
double scaled_condition(lr_matrix features);

#endif
