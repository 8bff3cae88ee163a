/* Tangled from chapters/03-inference.nw; edit that file. Checksum 2462045602. */
#include "classical.h"
#include <linreg/line.h>
#include <linreg/solve.h>

linear_fit fit_linear_model(lr_matrix X, const double *y) {
    size_t m = X.rows, p = X.cols;
    claim(m > p);
    linear_fit fit = {.theta = new_vector(p), .R = new_matrix(p, p)};
    must(lr_solve_cholesky(X, y, fit.theta, fit.R, &why));
    double *r = residuals(X, y, fit.theta);
    fit.nu = m - p;
    fit.rss = lr_dot(r, r, m);
    fit.sigma = sqrt(fit.rss / (double)fit.nu);
    return fit;
}

double standard_error(linear_fit fit, const double *a) {
    double *z = allocated(lr_copy_vector(&lab, a, fit.R.cols));
    lr_forward_substitute(fit.R, z);
    return fit.sigma * lr_norm(z, fit.R.cols);
}

lr_estimate test_coefficient(linear_fit fit, size_t j, double t_star) {
    double *a = new_vector(fit.R.cols);
    a[j] = 1.0;
    lr_covariance u = {.nu = fit.nu};
    return lr_t_test(&u, fit.theta[j], standard_error(fit, a), t_star);
}

double confidence_margin(linear_fit fit, const double *a, double t_star) {
    return t_star * standard_error(fit, a);
}

double prediction_margin(linear_fit fit, const double *a, double t_star) {
    return t_star * hypot(fit.sigma, standard_error(fit, a));
}

/* Fills each place, from the last, with one of the values not yet placed. */
static void shuffle_values(lr_random *rng, double *values, size_t m) {
    for (size_t i = m; i > 1; i--) {
        size_t k = lr_below(rng, i);
        double chosen = values[k];
        values[k] = values[i - 1];
        values[i - 1] = chosen;
    }
}

double permutation_test(lr_random *rng, const double *x, const double *y,
                        size_t m, int shuffles) {
    double *dealt = allocated(lr_copy_vector(&lab, y, m));
    lr_line observed, line;
    must(lr_fit_line(x, y, m, &observed, &why));
    int k = 0;
    for (int trial = 0; trial < shuffles; trial++) {
        shuffle_values(rng, dealt, m);
        must(lr_fit_line(x, dealt, m, &line, &why));
        k += fabs(line.slope) >= fabs(observed.slope) * (1 - 1e-9) ? 1 : 0;
    }
    return (k + 1.0) / (shuffles + 1.0);
}

size_t holm_rejections(const double *sorted, size_t K, double level) {
    size_t k = 0;
    while (k < K && sorted[k] <= level / (double)(K - k)) {
        k++;
    }
    return k;
}

lr_matrix repeated_doses(size_t m) {
    lr_matrix X = new_matrix(m, 2);
    for (size_t i = 0; i < m; i++) {
        LR_AT(X, i, 0) = 1.0;
        LR_AT(X, i, 1) = seedling_x[i % 5];
    }
    return X;
}

double *draw_targets(lr_random *rng, lr_matrix X, const double *theta,
                     double sigma) {
    double *y = new_vector(X.rows);
    lr_times(X, theta, y);
    lr_axpy(sigma, random_vector(rng, X.rows), y, X.rows);
    return y;
}

lr_estimate simulated_slope(lr_random *rng, lr_matrix X, double slope,
                            double t_star) {
    double *y = draw_targets(rng, X, (double[]){1, slope}, sqrt(14.0 / 3));
    return test_coefficient(fit_linear_model(X, y), 1, t_star);
}

double rejection_rate(lr_random *rng, size_t m, double slope, int trials) {
    lr_matrix X = repeated_doses(m);
    double t_star = lr_t_critical(0.05, (double)m - 2), rejected = 0;
    for (int trial = 0; trial < trials; trial++) {
        rejected += simulated_slope(rng, X, slope, t_star).p <= 0.05 ? 1 : 0;
    }
    return rejected / trials;
}
