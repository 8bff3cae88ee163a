/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 2027173998. */
#include "experiments/support/doubt.h"
#include "experiments/support/penalties.h"
#include "support/check.h"

/* Bit i of `coins` chooses the sign of error i. */
static double *growths_with_errors(const double *tau, unsigned coins) {
    double *y = new_vector(5);
    for (size_t i = 0; i < 5; i++) {
        y[i] = 1 + 2 * seedling_x[i] + (coins >> i & 1 ? tau[i] : -tau[i]);
    }
    return y;
}

TEST(the_sandwich_is_the_variance_over_every_outcome) {
    const double tau[] = {3, 1, 1, 1, 3};
    double mean = 0, variance = 0;
    for (unsigned coins = 0; coins < 32; coins++) {
        double *y = growths_with_errors(tau, coins); /* about 1 + 2 x */
        double slope = fitted(seedling_rows().features, y, LR_AUTO).theta[1];
        mean += slope / 32;
        variance += (slope - 2) * (slope - 2) / 32;
    }
    assert_close(mean, 2, 1e-14);
    assert_close(variance, 170.0 / 676, 1e-14);
}

/* The standard deviations are 3, 1, 1, 1, 3, and the ends have this weight. */
static double variance_of_weighted_slope(double end) {
    lr_fit_options o = {.weights = VECTOR(end, 1, 1, 1, end)};
    double mean = 0, variance = 0;
    for (unsigned coins = 0; coins < 32; coins++) {
        double *y = growths_with_errors(VECTOR(3, 1, 1, 1, 3), coins);
        double slope = fitted_with(seedling_rows().features, y, o).theta[1];
        mean += slope / 32;
        variance += (slope - 2) * (slope - 2) / 32;
    }
    assert_close(mean, 2, 1e-14);
    return variance;
}

/* With the best weights, the weighted Sxx is 1 + 4 + 0 + 4 + 1. */
TEST(weights_of_one_over_the_variance_give_the_least_variance) {
    assert_close(variance_of_weighted_slope(1.0 / 9), 0.1, 1e-14);
    const double others[] = {0.01, 0.1, 0.12, 1.0 / 3, 1};
    for (size_t k = 0; k < 5; k++) {
        assert_true(variance_of_weighted_slope(others[k]) > 0.10001);
    }
}

TEST(hc2_is_unbiased_when_the_variances_are_equal) {
    lr_matrix x = seedling_rows().features;
    double errors[2], mean = 0;
    for (unsigned coins = 0; coins < 32; coins++) {
        double *y = growths_with_errors(VECTOR(1, 1, 1, 1, 1), coins);
        lr_fit fit = fitted(x, y, LR_AUTO);
        assert_ok(lr_standard_errors(&fit, x, LR_HC2, errors, &why));
        mean += isnan(errors[1]) ? 0 : errors[1] * errors[1] / 32;
    }
    assert_close(mean, 1.0 / 26, 1e-14);
}

TEST(the_seedlings_weighted_slope_is_as_by_hand) {
    lr_fit_options o = {.weights = VECTOR(1, 1, 1, 1, 6)};
    lr_fit fit = fitted_with(seedling_rows().features, seedling_y, o);
    assert_close(fit.theta[1], 82 / 48.5, 1e-14);
}
