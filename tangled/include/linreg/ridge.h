/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 566371999. */
#ifndef LINREG_RIDGE_H
#define LINREG_RIDGE_H
#include <linreg/spectrum.h>
LR_BEGIN_DECLS

/* Minimises |y - X w|^2 + lambda |w|^2, for lambda >= 0, given the spectrum of
 * X and y. Nothing is centred or scaled; fit.h and path.h do both. */
void lr_ridge_solve(lr_spectrum s, double lambda, double *w);

/* The effective degrees of freedom of those slopes. */
double lr_ridge_df(lr_spectrum s, double lambda);

LR_END_DECLS
#endif
