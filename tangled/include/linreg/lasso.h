/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 1981697483. */
#ifndef LINREG_LASSO_H
#define LINREG_LASSO_H
#include <linreg/matrix.h>
LR_BEGIN_DECLS

/* These take a finite X of any shape, with at least one row, exactly as given.
 * Nothing is centred or scaled; fit.h and path.h do both. */

double lr_soft_threshold(double z, double alpha);

/* The least penalty at which the lasso's slopes are all zero. */
double lr_alpha_max(lr_matrix X, const double *y);

/* Column k of W becomes the w that minimises, with a = alphas[k],
 *     RSS / 2m + a l1_ratio |w|_1 + a (1 - l1_ratio) |w|^2 / 2.
 * Each starts from the one before, so falling penalties are the quickest. */
lr_status lr_lasso_path(lr_matrix X, const double *y, const double *alphas,
                        double l1_ratio, lr_matrix W, lr_error *err);

/* The same answers, found on a working set. It is much quicker when X is large.
 */
lr_status lr_screened_path(lr_matrix X, const double *y, const double *alphas,
                           double l1_ratio, lr_matrix W, lr_error *err);

/* Fails unless the strength is finite and not negative, and the ratio is from
 * 0 to 1. */
lr_status lr_check_penalty(double strength, double l1_ratio, lr_error *err);

/* No less than the amount by which the lasso's cost at w exceeds its minimum.
 * r and g are room for X.rows and X.cols values. */
double lr_lasso_duality_gap(lr_matrix X, const double *y, const double *w,
                            double alpha, double *r, double *g);

LR_END_DECLS
#endif
