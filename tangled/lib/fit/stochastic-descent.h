/* Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 927654927. */
#ifndef LINREG_FIT_STOCHASTIC_DESCENT_H
#define LINREG_FIT_STOCHASTIC_DESCENT_H
#include <linreg/descent.h>

typedef struct {
    lr_random rng;
    size_t *rows;
    double steps;
    double *g, *full_g, *d, *zeros;
} lr_sgd_state;

/* The caller checks the arena. */
lr_sgd_state lr_new_sgd_state(lr_arena *work, lr_matrix X, uint64_t seed);

/* Moves theta, at which the full gradient is g, by one pass of batches. */
void lr_stochastic_pass(lr_matrix X, const double *y, lr_descent_options o,
                        const double *g, double *theta, lr_sgd_state *sgd);

/* Adds the ridge penalty's gradient to g, and returns its part of the cost. */
double lr_add_penalty(lr_descent_options o, size_t m, const double *theta,
                      double *g, size_t p);

#endif
