/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 159851868. */
#ifndef LINREG_VECTOR_H
#define LINREG_VECTOR_H
#include <linreg/status.h>
LR_BEGIN_DECLS

double lr_dot(const double *x, const double *y, size_t m);

/* Adds a times x to y. */
void lr_axpy(double a, const double *x, double *y, size_t m);

/* Divides each entry of x by d. */
void lr_divide(double *x, double d, size_t m);

/* The length of x, even if its square would overflow or underflow. */
double lr_norm(const double *x, size_t m);

LR_END_DECLS
#endif
