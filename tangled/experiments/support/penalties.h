/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 2767111857. */
#ifndef PENALTIES_H
#define PENALTIES_H
#include "shapes.h"
#include <linreg/path.h>

/* The slopes for X and y exactly as given. */
double *ridge(lr_matrix X, const double *y, double lambda);
double *lasso(lr_matrix X, const double *y, double alpha, double l1_ratio);

/* The features scaled in this way, and the target centred. */
dataset centred(dataset d, lr_scaling_kind kind);
dataset seedling_rows(void);

/* Gaussian features of variance 1, each pair with this correlation. */
lr_matrix correlated(lr_random *rng, size_t m, size_t n, double correlation);

double norm_1(const double *w, size_t n);

#endif
