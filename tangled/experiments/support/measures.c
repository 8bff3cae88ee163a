/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 2564453873. */
#include "lab.h"

double *residuals(lr_matrix X, const double *y, const double *theta) {
    double *r = new_vector(X.rows);
    lr_times(X, theta, r);
    for (size_t i = 0; i < X.rows; i++) {
        r[i] = y[i] - r[i];
    }
    return r;
}

lr_score score_on(dataset rows, const double *theta) {
    double *r = residuals(with_ones(rows.features), rows.y, theta);
    return lr_score_residuals(rows.y, r, rows.features.rows);
}

lr_fit fitted_with(lr_matrix features, const double *y, lr_fit_options o) {
    lr_fit *fit = allocated(lr_new_array(&lab, 1, sizeof *fit));
    must(lr_least_squares(features, y, o, fit, &why));
    return *fit;
}

lr_fit fitted(lr_matrix features, const double *y, lr_solver solver) {
    return fitted_with(features, y, (lr_fit_options){.solver = solver});
}

lr_spectrum spectrum_of(lr_matrix X) {
    lr_spectrum s;
    must(lr_find_spectrum(X, new_vector(X.rows), &s, &lab, &why));
    return s;
}

double condition_of(lr_matrix X) {
    lr_spectrum s = spectrum_of(X);
    return s.sigma[0] / s.sigma[s.count - 1];
}

static double largest_distance(const double *x, size_t count, double from) {
    double largest = 0.0;
    for (size_t k = 0; k < count && !isnan(largest); k++) {
        largest = fabs(x[k] - from) <= largest ? largest : fabs(x[k] - from);
    }
    return largest;
}

double largest_absolute(const double *x, size_t count) {
    return largest_distance(x, count, 0.0);
}

double distance_from_ones(const double *x, size_t count) {
    return largest_distance(x, count, 1.0);
}

double correct_digits(double got, double exact) {
    return fmin(16, fmax(0, -log10(fabs((got - exact) / exact))));
}

double fewest_digits(const double *got, const double *exact, size_t count) {
    double fewest = 16;
    for (size_t k = 0; k < count; k++) {
        fewest = fmin(fewest, correct_digits(got[k], exact[k]));
    }
    return fewest;
}
