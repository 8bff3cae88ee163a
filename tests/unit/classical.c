/* Tangled from chapters/03-inference.nw; edit that file. Checksum 1156876409. */
#include "experiments/support/classical.h"
#include "support/check.h"

TEST(the_estimates_have_the_mean_and_covariance_of_the_theorem) {
    lr_random rng = lr_random_seed(30);
    lr_matrix X = seedling_design();
    double mean[6] = {0};
    for (int trial = 0; trial < 10000; trial++) {
        double *y = draw_targets(&rng, X, VECTOR(1, 2), 2);
        linear_fit fit = fit_linear_model(X, y);
        double d0 = fit.theta[0] - 1, d1 = fit.theta[1] - 2;
        double now[] = {d0, d1, d0 * d0, d1 * d1, d0 * d1, pow(fit.sigma, 2)};
        lr_axpy(1e-4, now, mean, 6);
    }
    assert_true(fabs(mean[0]) < 0.07 && fabs(mean[1]) < 0.016);
    assert_close(mean[2] / (4 * 106.0 / 130), 1, 0.06);
    assert_close(mean[3] / (4 * 5.0 / 130), 1, 0.06);
    assert_close(mean[4] / (4 * -20.0 / 130), 1, 0.06);
    assert_close(mean[5] / 4, 1, 0.035);
}

/* From summary, confint and predict, for lm(y ~ x). */
TEST(the_seedlings_inference_agrees_with_r) {
    linear_fit fit = fit_linear_model(seedling_design(), seedling_y);
    double t_star = lr_t_critical(0.05, 3);
    lr_estimate slope = test_coefficient(fit, 1, t_star);
    assert_close(fit.sigma, 2.160247, 1e-6);
    assert_close(test_coefficient(fit, 0, t_star).error, 1.950674, 1e-6);
    assert_close(slope.error, 0.423659, 1e-6);
    assert_close(slope.t, 4.720775, 1e-6);
    assert_close(slope.p, 0.0180042, 1e-7);
    assert_close(slope.low, 0.651727, 1e-6);
    assert_close(slope.high, 3.34827, 1e-5);
    lr_f_test test = lr_nested_f_test(118, 1, fit.rss, fit.nu);
    assert_close(test.f, 22.2857, 1e-4);
    assert_close(test.p, 0.0180042, 1e-7);
    const double *a = VECTOR(1, 5);
    double y_hat = lr_dot(a, fit.theta, 2);
    assert_close(y_hat - confidence_margin(fit, a, t_star), 7.642828, 1e-6);
    assert_close(y_hat - prediction_margin(fit, a, t_star), 3.34922, 1e-5);
    assert_close(y_hat + prediction_margin(fit, a, t_star), 18.6508, 1e-4);
}

TEST(the_patients_standard_errors_agree_with_r_and_with_the_library) {
    const double *by_r = VECTOR(67.45462110, 0.21704144, 5.83582129, 0.71710550,
                                0.22523817, 0.57333186, 0.53083439, 0.78246385,
                                5.95863784, 15.66971924, 0.27331395);
    dataset d = load_diabetes();
    linear_fit fit = fit_linear_model(with_ones(d.features), d.y);
    lr_fit other = fitted(d.features, d.y, LR_AUTO);
    double errors[11];
    assert_ok(
        lr_standard_errors(&other, d.features, LR_CLASSICAL, errors, &why));
    for (size_t j = 0; j < 11; j++) {
        assert_close(test_coefficient(fit, j, 2).error / by_r[j], 1, 1e-7);
        assert_close(errors[j] / by_r[j], 1, 1e-7);
    }
}

/* Adding any residual vector to the weights keeps an estimator unbiased. */
TEST(no_unbiased_linear_estimator_has_less_variance) {
    lr_random rng = lr_random_seed(31);
    lr_matrix X = random_matrix(&rng, 8, 3);
    double *a = random_vector(&rng, 3), best[8], mean[3];
    for (size_t i = 0; i < 8; i++) {
        double *y = new_vector(8);
        y[i] = 1;
        best[i] = lr_dot(a, fit_linear_model(X, y).theta, 3);
    }
    for (int trial = 0; trial < 200; trial++) {
        double *y = random_vector(&rng, 8);
        linear_fit fit = fit_linear_model(X, y);
        double *c = residuals(X, y, fit.theta);
        lr_divide(c, pow(10, trial % 4), 8);
        lr_axpy(1, best, c, 8);
        lr_transpose_times(X, c, mean);
        assert_all_close(mean, a, 3, 1e-12);
        assert_true(lr_norm(c, 8) > lr_norm(best, 8));
        assert_close(standard_error(fit, a) / fit.sigma, lr_norm(best, 8),
                     1e-12);
    }
}

static double log_likelihood(const double *at) {
    double *r = residuals(seedling_design(), seedling_y, at), sigma = at[2];
    return -5 * log(sigma) - 2.5 * log(8 * atan(1)) -
           lr_dot(r, r, 5) / (2 * sigma * sigma);
}

/* The height of the peak is R's logLik. */
TEST(the_likelihood_peaks_at_least_squares_and_the_mse) {
    lr_random rng = lr_random_seed(32);
    double peak = log_likelihood(VECTOR(1, 2, sqrt(2.8)));
    assert_close(peak, -9.66874, 1e-5);
    for (int trial = 0; trial < 200; trial++) {
        double near[] = {1, 2, sqrt(2.8)};
        lr_axpy(0.01, random_vector(&rng, 3), near, 3);
        assert_true(log_likelihood(near) < peak);
    }
}

/* R gives the chi-squared quantile. Each count has a standard deviation of 22,
 * and each tolerance on a rate is four of its own. */
TEST(intervals_cover_and_tests_err_at_their_stated_rates) {
    lr_random rng = lr_random_seed(33);
    lr_matrix X = repeated_doses(6), five = lr_block(X, 0, 0, 5, 2);
    const double *a = VECTOR(1, 1);
    double t_star = lr_t_critical(0.05, 3), outside[4] = {0};
    for (int trial = 0; trial < 10000; trial++) {
        double *y = draw_targets(&rng, X, VECTOR(1, 2), 3);
        linear_fit fit = fit_linear_model(five, y);
        lr_estimate slope = test_coefficient(fit, 1, t_star);
        double y_hat = lr_dot(a, fit.theta, 2);
        outside[0] += slope.low > 2 || slope.high < 2;
        outside[1] += fabs(y_hat - 3) > confidence_margin(fit, a, t_star);
        outside[2] += fabs(y_hat - y[5]) > prediction_margin(fit, a, t_star);
        outside[3] += fit.rss / 9 > 7.814728;
    }
    assert_all_close(outside, VECTOR(500, 500, 500, 500), 4, 88);
    assert_close(rejection_rate(&rng, 5, 0, 4000), 0.05, 0.014);
}

/* From R's noncentral t distribution. */
TEST(the_simulated_power_agrees_with_r) {
    lr_random rng = lr_random_seed(34);
    assert_close(rejection_rate(&rng, 5, 1, 4000), 0.3735, 0.031);
    assert_close(rejection_rate(&rng, 30, 0.5, 4000), 0.7969, 0.026);
}

/* The count has a standard deviation of 14. */
TEST(the_f_test_errs_at_its_stated_rate_and_for_one_column_is_t_squared) {
    lr_random rng = lr_random_seed(35);
    lr_matrix X = with_ones(random_matrix(&rng, 9, 4));
    double rejected = 0;
    for (int trial = 0; trial < 4000; trial++) {
        double *y = draw_targets(&rng, X, VECTOR(5, -3, 0, 0, 0), 2);
        linear_fit fit = fit_linear_model(X, y);
        double two = fit_linear_model(lr_block(X, 0, 0, 9, 2), y).rss;
        double four = fit_linear_model(lr_block(X, 0, 0, 9, 4), y).rss;
        rejected += lr_nested_f_test(two, 3, fit.rss, fit.nu).p <= 0.05;
        double f = lr_nested_f_test(four, 1, fit.rss, fit.nu).f;
        assert_close(f, pow(test_coefficient(fit, 4, 2).t, 2), 1e-9 * (1 + f));
    }
    assert_close(rejected, 200, 56);
}

TEST(shuffling_finds_four_pairings_in_120_and_never_a_p_value_of_zero) {
    lr_random rng = lr_random_seed(36);
    assert_close(permutation_test(&rng, seedling_x, seedling_y, 5, 39999),
                 4.0 / 120, 0.0036);
    double *x = random_vector(&rng, 30);
    assert_close(permutation_test(&rng, x, x, 30, 99), 0.01, 1e-15);
}

TEST(holm_steps_down_and_stops_at_the_first_failure) {
    assert_int_equal(holm_rejections(VECTOR(0.01, 0.02, 0.04), 3, 0.05), 3);
    assert_int_equal(holm_rejections(VECTOR(0.01, 0.03, 0.04), 3, 0.05), 1);
    assert_int_equal(holm_rejections(VECTOR(0.02, 0.02, 0.02), 3, 0.05), 0);
}
