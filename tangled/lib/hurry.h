/* Tangled from chapters/16-at-speed.nw; edit that file. Checksum 718324544. */
#ifndef LINREG_HURRY_H
#define LINREG_HURRY_H
#include "sweeps.h"

/* The Cholesky factor of the active slopes' system, kept from step to step. The
 * arrays have room for every column that may become active. */
typedef struct {
    lr_matrix R;
    size_t count, *active;
    bool *factored; /* for each column: is it among the active? */
    double l2;      /* what has been added to the diagonal */
    double *cosine, *sine, *wanted, *step;
    double *pull_at_zero;
} lr_factor;

/* Moves the slopes to the answer, or near it, without reading the rows. Every
 * column of A must be present. Nothing is promised, so settle afterwards. */
void lr_lasso_hurry(lr_lasso *s, lr_factor *f);

#endif
