/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 3014569086. */
#ifndef LINREG_MOMENTS_H
#define LINREG_MOMENTS_H
#include <linreg/status.h>
LR_BEGIN_DECLS

/* The mean of m > 0 values. If they are all equal, it is exactly that value. */
double lr_mean(const double *x, size_t m);

/* Sxy: the sum of (x[i] - mean of x) * (y[i] - mean of y). */
double lr_centred_product(const double *x, const double *y, size_t m);

LR_END_DECLS
#endif
