/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 502768214. */
#include "support/check.h"
#include <linreg/line.h>
#include <linreg/moments.h>
#include <linreg/score.h>

static double *residuals_of(lr_line line, const double *x, const double *y,
                            size_t m) {
    double *r = new_vector(m);
    for (size_t i = 0; i < m; i++) {
        r[i] = y[i] - (line.intercept + line.slope * x[i]);
    }
    return r;
}

static double rss_of(lr_line line, const double *x, const double *y, size_t m) {
    return lr_score_residuals(y, residuals_of(line, x, y, m), m).rss;
}

TEST(the_seedlings_give_one_plus_two_x) {
    lr_line line;
    assert_ok(lr_fit_line(seedling_x, seedling_y, 5, &line, &why));
    assert_close(line.intercept, 1.0, 1e-14);
    assert_close(line.slope, 2.0, 1e-14);
}

TEST(no_nudge_lowers_the_rss) {
    lr_random rng = lr_random_seed(1);
    for (size_t m = 2; m < 200; m++) {
        double *x = random_vector(&rng, m), *y = random_vector(&rng, m);
        lr_line best;
        assert_ok(lr_fit_line(x, y, m, &best, &why));
        lr_line nudged = best;
        nudged.intercept += 1e-3 * lr_normal(&rng);
        nudged.slope += 1e-3 * lr_normal(&rng);
        assert_true(rss_of(best, x, y, m) < rss_of(nudged, x, y, m));
    }
}

TEST(a_clock_gives_the_same_slope) {
    double seconds[5];
    for (size_t i = 0; i < 5; i++) {
        seconds[i] = 1767225600.0 + seedling_x[i];
    }
    lr_line line;
    assert_ok(lr_fit_line(seconds, seedling_y, 5, &line, &why));
    assert_close(line.slope, 2.0, 1e-14);
}

TEST(any_other_constant_adds_its_squared_distance_from_the_mean) {
    assert_close(lr_mean(seedling_y, 5), 9, 0);
    for (int c = -5; c <= 20; c++) {
        double rss = rss_of((lr_line){c, 0}, seedling_x, seedling_y, 5);
        assert_close(rss, 118 + 5 * (9 - c) * (9 - c), 1e-12);
    }
}

/* The product of the seedlings' normal densities, if the line were true. */
static double likelihood(lr_line line, double sigma) {
    double *r = residuals_of(line, seedling_x, seedling_y, 5), product = 1;
    for (size_t i = 0; i < 5; i++) {
        product *= exp(-r[i] * r[i] / (2 * sigma * sigma));
        product /= sigma * sqrt(2 * acos(-1));
    }
    return product;
}

TEST(the_likelihood_is_greatest_at_the_least_squares_line) {
    lr_random rng = lr_random_seed(8);
    lr_line best;
    assert_ok(lr_fit_line(seedling_x, seedling_y, 5, &best, &why));
    for (int sigma = 1; sigma <= 5; sigma++) {
        double most = likelihood(best, sigma);
        double constant = -5 * log(sigma * sqrt(2 * acos(-1)));
        assert_close(log(most), constant - 7.0 / (sigma * sigma), 1e-12);
        for (int trial = 0; trial < 100; trial++) {
            lr_line other = best;
            other.intercept += 0.1 * lr_normal(&rng);
            other.slope += 0.1 * lr_normal(&rng);
            assert_true(likelihood(other, sigma) < most);
        }
    }
}

TEST(the_seedlings_sums_and_scores_are_as_by_hand) {
    const double *x = seedling_x, *y = seedling_y;
    assert_close(lr_centred_product(x, x, 5), 26, 1e-13);
    assert_close(lr_centred_product(x, y, 5), 52, 1e-13);
    lr_line line;
    assert_ok(lr_fit_line(x, y, 5, &line, &why));
    double *r = residuals_of(line, x, y, 5), y_hat[5];
    assert_all_close(r, VECTOR(-2, 1, 2, 1, -2), 5, 1e-13);
    for (size_t i = 0; i < 5; i++) {
        y_hat[i] = y[i] - r[i];
    }
    assert_close(lr_centred_product(y_hat, y_hat, 5), 104, 1e-12);
    lr_score s = lr_score_residuals(y, r, 5);
    assert_close(s.rss, 14, 1e-13);
    assert_close(s.tss, 118, 1e-13);
    assert_close(s.rmse, sqrt(2.8), 1e-14);
    assert_close(s.mae, 1.6, 1e-14);
    assert_close(s.r2, 104.0 / 118, 1e-14);
    assert_close(sqrt(s.r2), 52 / sqrt(26 * 118), 1e-14);
}

TEST(a_constant_has_itself_as_mean_and_no_r2) {
    double y[10], r[10] = {0}, sum = 0.0;
    for (size_t i = 0; i < 10; i++) {
        sum += y[i] = 0.1;
    }
    assert_true(sum < 1.0);
    assert_close(lr_mean(y, 10), 0.1, 0.0);
    assert_true(isnan(lr_score_residuals(y, r, 10).r2));
}

static lr_line line_of_three(const double *x, const double *y) {
    lr_line line;
    assert_ok(lr_fit_line(x, y, 3, &line, &why));
    return line;
}

TEST(raising_one_of_three_points_turns_the_line) {
    lr_line before = line_of_three(VECTOR(1, 2, 3), VECTOR(1, 2, 2));
    assert_close(before.intercept, 2.0 / 3, 1e-14);
    assert_close(before.slope, 0.5, 1e-14);
    lr_line after = line_of_three(VECTOR(1, 2, 3), VECTOR(1, 2, 5));
    assert_close(after.intercept, -4.0 / 3, 1e-14);
    assert_close(after.slope, 2.0, 1e-14);
}

TEST(three_points_fit_better_than_their_mean) {
    const double x[] = {0, 1, 2}, y[] = {1, 2, 2};
    lr_line line = line_of_three(x, y), flat = {lr_mean(y, 3), 0.0};
    assert_close(line.intercept, 7.0 / 6, 1e-14);
    assert_close(line.slope, 0.5, 1e-14);
    assert_close(rss_of(line, x, y, 3) / 3, 1.0 / 18, 1e-14);
    assert_close(rss_of(flat, x, y, 3) / 3, 2.0 / 9, 1e-14);
}

TEST(kilograms_multiply_the_slope_by_a_thousand) {
    const double kg[] = {0.001, 0.002, 0.004, 0.006, 0.007};
    lr_line line;
    assert_ok(lr_fit_line(kg, seedling_y, 5, &line, &why));
    assert_close(line.slope, 2000, 1e-10);
    assert_close(line.intercept, 1, 1e-13);
}

TEST(swapping_the_axes_gives_another_line) {
    lr_line line;
    assert_ok(lr_fit_line(seedling_y, seedling_x, 5, &line, &why));
    assert_close(line.slope, 52.0 / 118, 1e-15);
}

TEST(one_point_can_flatten_the_line) {
    const double y[] = {1, 6, 11, 14, -13.0 / 3};
    lr_line line;
    assert_ok(lr_fit_line(seedling_x, y, 5, &line, &why));
    assert_close(line.slope, 0, 1e-14);
}

TEST(data_with_no_best_line_are_refused) {
    const double same[] = {0.1, 0.1, 0.1}, holed[] = {1, NAN, 3};
    const double huge[] = {1e200, 2e200, 4e200}, *fine = seedling_x;
    lr_line line;
    assert_fails(lr_fit_line(same, fine, 3, &line, &why), "does not vary");
    assert_fails(lr_fit_line(fine, fine, 1, &line, &why), "does not vary");
    assert_fails(lr_fit_line(fine, fine, 0, &line, &why), "does not vary");
    assert_fails(lr_fit_line(holed, fine, 3, &line, &why), "missing");
    assert_fails(lr_fit_line(fine, holed, 3, &line, &why), "missing");
    assert_fails(lr_fit_line(huge, fine, 3, &line, &why), "too large");
    const double far[] = {1e15, 1e15 + 1}, steep[] = {0, 1e300};
    assert_fails(lr_fit_line(far, steep, 2, &line, &why), "too large");
}
