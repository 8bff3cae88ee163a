/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 487676254. */
#include "residuals.h"
#include <float.h>
#include <linreg/vector.h>

bool lr_is_lost_to_rounding(const lr_covariance *u, const double *a,
                            double error) {
    double terms = 0.0;
    for (size_t k = 0; k < u->root.cols; k++) {
        double sum = 0.0;
        for (size_t j = 0; j < u->root.rows; j++) {
            sum += fabs(a[j] * LR_AT(u->root, j, k));
        }
        terms = fmax(terms, sum);
    }
    return DBL_EPSILON * terms > 1e-5 * error;
}

static bool is_known(const lr_covariance *u, const double *a, double error) {
    return u->nu > 0 && fabs(lr_dot(u->null, a, u->root.rows)) <= error &&
           !lr_is_lost_to_rounding(u, a, error);
}

double lr_standard_error(const lr_covariance *u, const double *a) {
    double error = 0.0;
    for (size_t k = 0; k < u->root.cols; k++) {
        error = hypot(error, lr_dot(lr_column(u->root, k), a, u->root.rows));
    }
    size_t levels = 0;
    for (size_t j = 0; u->diagonal != NULL && j < u->root.rows; j++) {
        if (a[j] != 0.0 && u->diagonal[j] != 0.0) {
            error = hypot(error, a[j] * u->diagonal[j]);
            levels++;
        }
    }
    bool exact = levels < 2 || u->kind == LR_CLASSICAL;
    return exact && is_known(u, a, error) ? error : (double)NAN;
}
