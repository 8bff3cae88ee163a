/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 3286966931. */
#ifndef MEASURES_H
#define MEASURES_H
#include "datasets.h"
#include <linreg/fit.h>
#include <linreg/score.h>
#include <linreg/spectrum.h>

double *residuals(lr_matrix X, const double *y, const double *theta);

/* theta is the intercept and then a slope for each feature. */
lr_score score_on(dataset rows, const double *theta);

/* The result of lr_least_squares, which need not be freed. */
lr_fit fitted(lr_matrix features, const double *y, lr_solver solver);
lr_fit fitted_with(lr_matrix features, const double *y, lr_fit_options o);

lr_spectrum spectrum_of(lr_matrix X);
double condition_of(lr_matrix X);

/* The largest absolute value, or distance from 1. It is NaN if any entry is. */
double largest_absolute(const double *x, size_t count);
double distance_from_ones(const double *x, size_t count);

/* Minus the base-10 logarithm of the relative error, kept between 0 and 16;
 * and the least of that over a vector. */
double correct_digits(double got, double exact);
double fewest_digits(const double *got, const double *exact, size_t count);

#endif
