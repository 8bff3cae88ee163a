/* Tangled from chapters/03-inference.nw; edit that file. Checksum 2728776734. */
#ifndef CLASSICAL_H
#define CLASSICAL_H
#include "lab.h"
#include <linreg/distributions.h>
#include <linreg/inference.h>

typedef struct {
    double *theta; /* the estimates */
    lr_matrix R;   /* the Cholesky factor of X'X */
    size_t nu;
    double rss, sigma;
} linear_fit;

/* X has its column of ones, independent columns, and more rows than columns. */
linear_fit fit_linear_model(lr_matrix X, const double *y);
double standard_error(linear_fit fit, const double *a);
lr_estimate test_coefficient(linear_fit fit, size_t j, double t_star);

/* How far the two intervals at the row a reach to either side. */
double confidence_margin(linear_fit fit, const double *a, double t_star);
double prediction_margin(linear_fit fit, const double *a, double t_star);

double permutation_test(lr_random *rng, const double *x, const double *y,
                        size_t m, int shuffles);
size_t holm_rejections(const double *sorted, size_t K, double level);

/* The design matrix of m seedlings, given the five doses in turn. */
lr_matrix repeated_doses(size_t m);
double *draw_targets(lr_random *rng, lr_matrix X, const double *theta,
                     double sigma);
lr_estimate simulated_slope(lr_random *rng, lr_matrix X, double slope,
                            double t_star);
double rejection_rate(lr_random *rng, size_t m, double slope, int trials);

#endif
