/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 3195608050. */
#include "experiments/support/penalties.h"
#include "experiments/support/rivals.h"
#include "support/check.h"

TEST(three_formulas_agree_until_the_fit_is_disturbed) {
    lr_random rng = lr_random_seed(62);
    for (size_t m = 6; m < 60; m++) {
        lr_matrix F = random_matrix(&rng, m, 3);
        double *y = random_vector(&rng, m), *y_hat = fitted_values(F, y);
        double r2 = r2_of(y, y_hat, m);
        assert_close(squared_correlation(y, y_hat, m), r2, 1e-13);
        assert_close(explained_share(y, y_hat, m), r2, 1e-13);
        lr_axpy(0.1, random_vector(&rng, m), y_hat, m);
        assert_true(r2_of(y, y_hat, m) < squared_correlation(y, y_hat, m));
    }
}

TEST(r2_is_the_squared_correlation_less_scale_and_bias_terms) {
    lr_random rng = lr_random_seed(63);
    for (size_t m = 3; m < 40; m++) {
        double *y = random_vector(&rng, m), *y_hat = random_vector(&rng, m);
        double syy = lr_centred_product(y, y, m);
        double k = sqrt(lr_centred_product(y_hat, y_hat, m) / syy);
        double rho = lr_centred_product(y, y_hat, m) / syy / k;
        double b = (lr_mean(y_hat, m) - lr_mean(y, m)) / sqrt(syy / (double)m);
        assert_close(r2_of(y, y_hat, m),
                     rho * rho - (k - rho) * (k - rho) - b * b, 1e-11);
        assert_close(explained_share(y, y_hat, m), k * k + b * b, 1e-11);
    }
}

TEST(the_seedlings_scores_are_as_by_hand) {
    lr_matrix x = seedling_rows().features;
    double *line = fitted_values(x, seedling_y);
    double r2 = r2_of(seedling_y, line, 5);
    assert_close(lr_adjusted_r2(r2, 5, 2), 149.0 / 177, 1e-14);
    assert_close(r2_of(line, seedling_y, 5), 90.0 / 104, 1e-14);
    r2 = r2_of(seedling_y, fitted_values(powers_of(x, 2), seedling_y), 5);
    assert_close(r2, 176.0 / 177, 1e-14);
    assert_close(lr_adjusted_r2(r2, 5, 3), 175.0 / 177, 1e-14);
    assert_true(isnan(lr_adjusted_r2(1, 5, 5)));
}

TEST(a_new_column_removes_the_residuals_component_along_it) {
    lr_matrix x = seedling_rows().features, both = powers_of(x, 2);
    double *q = fitted(x, lr_column(both, 1), LR_QR).residuals;
    assert_all_close(q, VECTOR(3.8, -1.2, -5.2, -1.2, 3.8), 5, 1e-12);
    double *r = fitted(x, seedling_y, LR_QR).residuals;
    assert_close(pow(lr_dot(q, r, 5), 2) / lr_dot(q, q, 5), 40.0 / 3, 1e-11);
    r = fitted(both, seedling_y, LR_QR).residuals;
    assert_close(lr_dot(r, r, 5), 14 - 40.0 / 3, 1e-11);
}

/* The line has RSS 14 and 3 degrees of freedom. The squared cosine has a
 * standard deviation of 0.3, so the average's own is 14 * 0.3 / 50 = 0.084. */
TEST(a_noise_column_removes_one_share_of_the_rss) {
    lr_random rng = lr_random_seed(68);
    double average = 0;
    for (int trial = 0; trial < 2500; trial++) {
        lr_matrix F = random_matrix(&rng, 5, 2);
        lr_copy(lr_block(seedling_design(), 0, 1, 5, 1),
                lr_block(F, 0, 0, 5, 1));
        double *r = fitted(F, seedling_y, LR_QR).residuals;
        average += lr_dot(r, r, 5) / 2500;
    }
    assert_close(average, 14 * (1 - 1.0 / 3), 0.3);
}

TEST(adjusted_r2_rises_when_a_column_beats_the_average_dimension) {
    lr_random rng = lr_random_seed(64);
    for (int trial = 0; trial < 200; trial++) {
        lr_matrix F = random_matrix(&rng, 12, 3);
        double *y = random_vector(&rng, 12);
        double before =
            r2_of(y, fitted_values(lr_block(F, 0, 0, 12, 2), y), 12);
        double after = r2_of(y, fitted_values(F, y), 12);
        bool rises =
            lr_adjusted_r2(after, 12, 4) > lr_adjusted_r2(before, 12, 3);
        assert_true(rises == (after - before > (1 - after) / 8));
    }
}
