/* Tangled from chapters/12-uncertainty.nw; edit that file. Checksum 2175564603. */
#ifndef LINREG_NOISE_H
#define LINREG_NOISE_H
#include <linreg/inference.h>
#include <math.h>

static inline double lr_weighted_residual(const lr_fit *fit, size_t i) {
    return fit->residuals[i] * (fit->weights ? sqrt(fit->weights[i]) : 1.0);
}

/* Sigma hat, or NaN if there are no residual degrees of freedom. */
double lr_sigma_of(const lr_fit *fit);

/* Like lr_leverages, but a value within rounding of 1 becomes 1. */
void lr_settled_leverages(const lr_fit *fit, lr_matrix Q, double *h);

#endif
