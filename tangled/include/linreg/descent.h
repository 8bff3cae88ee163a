/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 305047779. */
#ifndef LINREG_DESCENT_H
#define LINREG_DESCENT_H
#include <linreg/matrix.h>
#include <linreg/random.h>
LR_BEGIN_DECLS

/* Returns J = RSS / 2m. Writes the m > 0 residuals to r, and the gradient of J
 * to g. */
double lr_gradient(lr_matrix X, const double *y, const double *theta,
                   double *r, double *g);

typedef enum {
    LR_CONVERGED,
    LR_OUT_OF_STEPS,
    LR_DIVERGED
} lr_outcome;

typedef struct {
    double rate, tolerance;
    size_t most_passes;
    size_t batch;  /* rows in each step; 0 means all */
    double decay;  /* the rate is divided by 1 + decay * (steps so far) */
    uint64_t seed; /* for the order of the rows */
    bool anchored; /* SVRG: cancel the noise with a full gradient */

    double ridge;      /* adds ridge * |w|^2 / 2m to the cost */
    bool no_intercept; /* otherwise theta[0] is an intercept, and goes free */
} lr_descent_options;

typedef struct {
    lr_outcome outcome; /* LR_CONVERGED, LR_OUT_OF_STEPS or LR_DIVERGED */
    size_t passes;
    double cost;
} lr_descent;

/* Improves theta, from the value that it has on entry, until the gradient is no
 * longer than the tolerance times its length at zero. It fails with
 * LR_NO_CONVERGENCE if it runs out of passes, leaving the last theta, or if it
 * diverges, leaving the best. Either way theta is finite and *run is filled. */
lr_status lr_descend(lr_matrix X, const double *y, lr_descent_options o,
                     double *theta, lr_descent *run, lr_error *err);

/* The mean of the gradients of half the squared residual, over b > 0 rows. */
void lr_batch_gradient(lr_matrix X, const double *y, const double *theta,
                       const size_t *rows, size_t b, double *g);

/* Puts the m entries into an order in which all are equally likely. */
void lr_shuffle(lr_random *rng, size_t *rows, size_t m);

/* The greatest squared length of a row. */
double lr_longest_row(lr_matrix X);

LR_END_DECLS
#endif
