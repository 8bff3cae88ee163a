/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 570278969. */
#include "stochastic-descent.h"
#include <linreg/ridge.h>
#include <linreg/vector.h>
#include <string.h>

void lr_ridge_solve(lr_spectrum s, double lambda, double *w) {
    memset(w, 0, s.V.rows * sizeof *w);
    for (size_t k = 0; k < s.count; k++) {
        if (s.sigma[k] > 0.0) {
            double a = s.uty[k] / (s.sigma[k] + lambda / s.sigma[k]);
            lr_axpy(a, lr_column(s.V, k), w, s.V.rows);
        }
    }
}

double lr_ridge_df(lr_spectrum s, double lambda) {
    double sum = 0.0;
    for (size_t k = 0; k < s.count; k++) {
        double square = s.sigma[k] * s.sigma[k];
        sum += square > 0.0 ? square / (square + lambda) : 0.0;
    }
    return sum;
}

double lr_add_penalty(lr_descent_options o, size_t m, const double *theta,
                      double *g, size_t p) {
    double strength = o.ridge / (double)m, penalty = 0.0;
    for (size_t j = o.no_intercept ? 0 : 1; j < p && strength > 0.0; j++) {
        g[j] += strength * theta[j];
        penalty += strength * theta[j] * theta[j] / 2.0;
    }
    return penalty;
}
