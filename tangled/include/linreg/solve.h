/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 168752745. */
#ifndef LINREG_SOLVE_H
#define LINREG_SOLVE_H
#include <linreg/matrix.h>
LR_BEGIN_DECLS

/* Each solver finds the theta that minimises |y - X theta|, for a finite m x p
 * matrix X exactly as given. None adds an intercept, scales a column or checks
 * its own accuracy: lr_least_squares, in fit.h, does all three. */

/* By the normal equation. R is p x p; its upper triangle gets the factor. */
lr_status lr_solve_cholesky(lr_matrix X, const double *y, double *theta,
                            lr_matrix R, lr_error *err);

/* By reflections. R is p x p and gets the triangular factor. */
lr_status lr_solve_qr(lr_matrix X, const double *y, double *theta,
                      lr_matrix R, lr_error *err);

/* For m >= p: the p x p triangle R and the p values c of R theta = c. */
lr_status lr_triangularise(lr_matrix X, const double *y, lr_matrix R,
                           double *c, lr_error *err);

/* The minimum-norm solution, for any shape. Singular values no greater than
 * max(m, p) * DBL_EPSILON times the largest count as zero. */
lr_status lr_solve_svd(lr_matrix X, const double *y, double *theta,
                       size_t *rank, lr_error *err);

LR_END_DECLS
#endif
