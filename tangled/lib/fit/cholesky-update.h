/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1485843708. */
#ifndef LINREG_FIT_CHOLESKY_UPDATE_H
#define LINREG_FIT_CHOLESKY_UPDATE_H
#include "coordinate-descent.h"

/* The Cholesky factor of the active slopes' system, kept from step to step. The
 * arrays have room for every column that may become active. */
typedef struct {
    lr_matrix R;
    size_t count, *active;
    bool *factored; /* for each column: is it among the active? */
    double l2;      /* what has been added to the diagonal */
    double *cosine, *sine, *wanted, *step;
    double *c_at_zero;
} lr_active_factor;

/* Moves the slopes to the answer, or near it, without reading the rows. Every
 * column of A must be present. It may fall short, so solve afterwards. */
void lr_lasso_update_active(lr_lasso *s, lr_active_factor *f);

#endif
