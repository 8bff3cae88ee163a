/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 1594351666. */
#ifndef RIVALS_H
#define RIVALS_H
#include "lab.h"
#include <linreg/moments.h>

/* The book's R-squared, and two formulas that are often taken for it. */
double r2_of(const double *y, const double *y_hat, size_t m);
double squared_correlation(const double *y, const double *y_hat, size_t m);
double explained_share(const double *y, const double *y_hat, size_t m);

/* The least-squares predictions for the training rows. */
double *fitted_values(lr_matrix features, const double *y);

#endif
