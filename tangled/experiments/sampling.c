/* Tangled from chapters/03-inference.nw; edit that file. Checksum 3084343545. */
#include "support/classical.h"

enum { TRIALS = 10000 };

static const double truth[] = {1, 2}, five_grams[] = {1, 5};

static void show_seedlings(double t_star) {
    linear_fit fit = fit_linear_model(seedling_design(), seedling_y);
    lr_estimate slope = test_coefficient(fit, 1, t_star);
    double margin = prediction_margin(fit, five_grams, t_star);
    claim(slope.p < 0.02 && slope.low > 0 && slope.high > 3);
    show_value("sigma", "%.2f", fit.sigma);
    show_value("intercept_error", "%.2f",
               test_coefficient(fit, 0, t_star).error);
    show_value("error", "%.2f", slope.error);
    show_value("error_3", "%.3f", slope.error);
    show_value("t", "%.2f", slope.t);
    show_value("p", "%.3f", slope.p);
    show_value("low", "%.2f", slope.low);
    show_value("high", "%.2f", slope.high);
    show_value("f", "%.1f", lr_nested_f_test(118, 1, fit.rss, fit.nu).f);
    show_value("mean_half", "%.1f", confidence_margin(fit, five_grams, t_star));
    show_value("new_half", "%.1f", margin);
    show_value("new_low", "%.1f", 11 - margin);
    show_value("new_high", "%.1f", 11 + margin);
    lr_matrix doses = lr_block(seedling_design(), 0, 1, 5, 1);
    linear_fit curve =
        fit_linear_model(with_ones(powers_of(doses, 2)), seedling_y);
    lr_f_test test = lr_nested_f_test(fit.rss, 1, curve.rss, curve.nu);
    claim(fabs(test.f - 40) < 1e-8 && test.p < 0.05);
    show_value("parabola_p", "%.3f", test.p);
}

static void show_bundle(lr_random *rng) {
    lr_matrix X = seedling_design();
    double lowest = INFINITY, highest = -INFINITY;
    for (int k = 0; k < 40; k++) {
        double *y = draw_targets(rng, X, truth, sqrt(14.0 / 3));
        double *theta = fit_linear_model(X, y).theta;
        show_point("bundle", "0 %g\n8 %g\n", theta[0], theta[0] + 8 * theta[1]);
        lowest = fmin(lowest, theta[1]);
        highest = fmax(highest, theta[1]);
    }
    show_value("lowest", "%.1f", lowest);
    show_value("highest", "%.1f", highest);
}

static void show_distributions(lr_random *rng) {
    lr_matrix X = seedling_design();
    double *slopes = new_vector(TRIALS), *variances = new_vector(TRIALS);
    double mean = 0, square = 0, variance = 0, small = 0;
    for (size_t k = 0; k < TRIALS; k++) {
        double *y = draw_targets(rng, X, truth, sqrt(14.0 / 3));
        linear_fit fit = fit_linear_model(X, y);
        slopes[k] = fit.theta[1];
        variances[k] = fit.sigma * fit.sigma;
        mean += slopes[k] / TRIALS;
        square += slopes[k] * slopes[k] / TRIALS;
        variance += variances[k] / TRIALS;
        small += variances[k] < 14.0 / 3;
    }
    double sd = sqrt(square - mean * mean);
    claim(fabs(mean - 2) < 0.02 && fabs(sd - sqrt(14.0 / 78)) < 0.012);
    claim(fabs(variance - 14.0 / 3) < 0.15 && small > 0.55 * TRIALS);
    show_histogram("slopes", slopes, TRIALS, 0, 4, 32);
    show_histogram("variances", variances, TRIALS, 0, 20, 32);
    show_value("mean", "%.2f", mean);
    show_value("sd", "%.2f", sd);
    show_value("variance", "%.2f", variance);
}

static void show_coverage(lr_random *rng, double t_star) {
    lr_matrix X = seedling_design();
    double held[4] = {0}, sigma = sqrt(14.0 / 3);
    for (int k = 0; k < TRIALS; k++) {
        double *y = draw_targets(rng, X, truth, sigma);
        linear_fit fit = fit_linear_model(X, y);
        lr_estimate e = test_coefficient(fit, 1, t_star);
        bool covered = e.low <= 2 && 2 <= e.high;
        double y_new = 11 + sigma * lr_normal(rng);
        double error = fabs(y_new - lr_dot(five_grams, fit.theta, 2));
        held[0] += covered;
        held[1] += fabs(e.value - 2) <= 1.96 * e.error;
        held[2] += error <= prediction_margin(fit, five_grams, t_star);
        held[3] += error <= confidence_margin(fit, five_grams, t_star);
        if (k < 50) {
            show_point(covered ? "holding" : "failing", "%d %g %g %g", k + 1,
                       e.value, e.low, e.high);
        }
    }
    lr_divide(held, TRIALS / 100.0, 4);
    claim(fabs(held[0] - 95) < 0.8 && fabs(held[2] - 95) < 0.8);
    claim(held[1] < 90 && held[3] < 80);
    show_value("covered", "%.1f", held[0]);
    show_value("covered_normal", "%.1f", held[1]);
    show_value("covered_new", "%.1f", held[2]);
    show_value("covered_misused", "%.0f", held[3]);
}

static void show_bands(const char *key, lr_matrix X, const double *y) {
    linear_fit fit = fit_linear_model(X, y);
    double t_star = lr_t_critical(0.05, (double)fit.nu);
    for (int k = 0; k <= 32; k++) {
        double a[] = {1, k / 4.0};
        show_point(text("band_%s", key), "%g %g %g %g", a[1],
                   lr_dot(a, fit.theta, 2), confidence_margin(fit, a, t_star),
                   prediction_margin(fit, a, t_star));
    }
    for (size_t i = 0; i < X.rows; i++) {
        show_point(key, "%g %g", LR_AT(X, i, 1), y[i]);
    }
}

int main(void) {
    lr_random rng = lr_random_seed(86);
    double t_star = lr_t_critical(0.05, 3);
    show_seedlings(t_star);
    show_bundle(&rng);
    show_bands("five", seedling_design(), seedling_y);
    lr_matrix X = repeated_doses(100);
    for (size_t i = 0; i < 100; i++) {
        LR_AT(X, i, 1) = 1 + 6 * lr_uniform(&rng);
    }
    show_bands("hundred", X, draw_targets(&rng, X, truth, sqrt(14.0 / 3)));
    show_distributions(&rng);
    show_coverage(&rng, t_star);
    return 0;
}
