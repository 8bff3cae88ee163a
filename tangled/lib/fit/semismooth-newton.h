/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1850005222. */
#ifndef LINREG_FIT_SEMISMOOTH_NEWTON_H
#define LINREG_FIT_SEMISMOOTH_NEWTON_H
#include "coordinate-descent.h"

typedef struct {
    lr_lasso s;              /* on all the columns, with none of A */
    lr_matrix entered, left; /* K is their difference */
    bool *counted;           /* for each column: is it in K? */
    lr_matrix R, batch;      /* the Hessian's factor; room for some columns */
    double *F, *d;           /* for each row */
    double *e, *g;           /* for each column */
} lr_dual;

/* Starts from the residual of a lasso on some columns, and in its arena. */
lr_status lr_start_dual(lr_dual *p, lr_matrix X, const lr_lasso *part,
                        lr_error *err);

/* Needs l2 > 0. Returns whether p->s passes the test of lr_lasso_solve. */
bool lr_solve_dual(lr_dual *p, double l1, double l2);

#endif
