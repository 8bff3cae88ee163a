/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3990731311. */
#include "experiments/support/penalties.h"
#include "lib/fit/coordinate-descent.h"
#include "support/check.h"

static dataset three_of_ten(void) {
    lr_random rng = lr_random_seed(41);
    dataset d = {.features = correlated(&rng, 60, 10, 0.5)};
    d.y = random_vector(&rng, 60);
    const double slopes[] = {3, -2, 1.5};
    for (size_t j = 0; j < 3; j++) {
        lr_axpy(slopes[j], lr_column(d.features, j), d.y, 60);
    }
    return d;
}

static bool holds_just_the_three(const double *w) {
    return w[0] > 0 && w[1] < 0 && w[2] > 0 && norm_1(w + 3, 7) == 0;
}

TEST(the_duality_gap_is_zero_at_any_shape_and_rank) {
    lr_random rng = lr_random_seed(37);
    for (int trial = 0; trial < 200; trial++) {
        size_t m = 2 + lr_below(&rng, 30), n = 1 + lr_below(&rng, 40);
        lr_matrix X = random_of_rank(&rng, m, n, 1 + lr_below(&rng, 40));
        double *y = random_vector(&rng, m);
        double alpha = lr_alpha_max(X, y) * pow(10, -4 * lr_uniform(&rng));
        double *w = lasso(X, y, alpha, 1);
        assert_close(
            lr_lasso_duality_gap(X, y, w, alpha, new_vector(m), new_vector(n)),
            0, 1e-9);
    }
}

TEST(the_seedlings_lasso_is_as_by_hand) {
    dataset d = centred(seedling_rows(), LR_CENTRE);
    assert_close(lr_alpha_max(d.features, d.y), 10.4, 1e-14);
    assert_close(lasso(d.features, d.y, 2.6, 1)[0], 1.5, 1e-14);
    assert_close(lasso(d.features, d.y, 10.4, 1)[0], 0, 0);
    assert_true(lasso(d.features, d.y, 10.39, 1)[0] > 0);
    d = seedling_rows();
    lr_fit_options o = {.penalty = LR_LASSO, .strength = 2.6 / sqrt(5.2)};
    assert_all_close(fitted_with(d.features, d.y, o).theta, VECTOR(3, 1.5), 2,
                     1e-12);
}

/* At zero the cost is 11.8, at its minimum 5.95, and the bound is 5.1625. */
TEST(the_gap_at_zero_is_as_by_hand) {
    dataset d = centred(seedling_rows(), LR_CENTRE);
    double r[5], g[1];
    assert_close(lr_lasso_duality_gap(d.features, d.y, VECTOR(0), 2.6, r, g),
                 11.8 - 5.1625, 1e-13);
}

/* These columns have a correlation of 1/2, and c is 4 and 3.5 at zero. */
TEST(two_sweeps_on_correlated_features_are_as_by_hand) {
    lr_matrix X = MATRIX(4, 2, 1, 1, 1, 1, 1, 1, 1, -1);
    const double y[] = {5, 5, 5, 1};
    lr_lasso s;
    assert_ok(lr_lasso_start(&s, X, y, &lab, &why));
    s.l1 = 1;
    assert_ok(lr_lasso_sweep(&s, &why));
    assert_all_close(s.w, VECTOR(3, 1), 2, 1e-15);
    assert_ok(lr_lasso_sweep(&s, &why));
    assert_all_close(s.w, VECTOR(2.5, 1.25), 2, 1e-15);
    assert_ok(lr_lasso_solve_active(&s, &why));
    assert_all_close(s.w, VECTOR(7.0 / 3, 4.0 / 3), 2, 1e-12);
}

TEST(orthogonal_features_are_thresholded_one_by_one) {
    lr_matrix X = MATRIX(4, 3, 1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1);
    double y[4];
    lr_times(X, VECTOR(3, -0.5, -2), y);
    assert_all_close(lasso(X, y, 1, 1), VECTOR(2, 0, -1), 3, 1e-15);
    assert_all_close(lasso(X, y, 2, 0.5), VECTOR(1, 0, -0.5), 3, 1e-15);
}

TEST(the_path_finds_the_three_true_features) {
    dataset d = three_of_ten();
    lr_fit_options o = {.penalty = LR_LASSO};
    lr_path path;
    must(lr_penalty_path(d.features, d.y, o, NULL, 100, &path, &lab, &why));
    size_t found = 0;
    for (size_t k = 0; k < 100; k++) {
        found += holds_just_the_three(lr_column(path.theta, k) + 1) ? 1 : 0;
    }
    assert_true(found >= 5);
    assert_close(norm_1(path.theta.data + 1, 10), 0, 0);
    assert_true(norm_1(lr_column(path.theta, 1) + 1, 10) > 0);
}

TEST(five_of_the_patients_slopes_are_exactly_zero) {
    dataset d = centred(load_diabetes(), LR_STANDARDISE);
    double *w = lasso(d.features, d.y, 5, 1);
    size_t zeros = 0;
    for (size_t j = 0; j < 10; j++) {
        zeros += w[j] == 0 ? 1 : 0;
    }
    assert_int_equal(zeros, 5);
    assert_close(norm_1(w, 10), 65.0, 0.05);
}

TEST(the_elastic_net_with_no_l1_part_is_ridge_at_m_alpha) {
    lr_random rng = lr_random_seed(38);
    for (size_t n = 5; n <= 45; n += 20) {
        lr_matrix X = correlated(&rng, 20, n, 0.8);
        double *y = random_vector(&rng, 20);
        assert_all_close(lasso(X, y, 0.3, 0), ridge(X, y, 20 * 0.3), n, 1e-11);
        lr_fit_options net = {.penalty = LR_ELASTIC_NET, .strength = 0.3};
        lr_fit_options plain = {.penalty = LR_RIDGE, .strength = 20 * 0.3};
        assert_all_close(fitted_with(X, y, net).theta,
                         fitted_with(X, y, plain).theta, n + 1, 1e-12);
    }
}

TEST(the_conditions_hold_on_nearly_equal_and_on_wide_columns) {
    lr_random rng = lr_random_seed(39);
    for (int trial = 0; trial < 100; trial++) {
        size_t m = 3 + lr_below(&rng, 30), n = 1 + lr_below(&rng, 60), used = 0;
        double correlation = 1 - pow(10, -8 * lr_uniform(&rng));
        lr_matrix X = correlated(&rng, m, n, correlation);
        double *y = random_vector(&rng, m), *c = new_vector(n);
        double alpha = pow(10, -5 * lr_uniform(&rng));
        double ratio = trial % 2 ? 1 : lr_uniform(&rng);
        double *w = lasso(X, y, alpha, ratio), l1 = alpha * ratio;
        lr_transpose_times(X, residuals(X, y, w), c);
        for (size_t j = 0; j < n; j++) {
            double net = c[j] / (double)m - (alpha - l1) * w[j];
            double slack = 1e-11 * (1 + norm_1(w, n));
            assert_close(net, w[j] == 0 ? 0 : copysign(l1, w[j]),
                         slack + (w[j] == 0 ? l1 : 0));
            used += w[j] != 0 ? 1 : 0;
        }
        assert_true(ratio < 1 || used <= m);
    }
}

/* Under a vanishing penalty the lasso is least squares, and this target is
 * exactly (x - 2000)^3. */
TEST(the_lasso_finds_a_cubic_in_calendar_years) {
    lr_matrix years = new_matrix(40, 1);
    double *y = new_vector(40);
    for (size_t i = 0; i < 40; i++) {
        years.data[i] = 1981 + (double)i;
        y[i] = pow(years.data[i] - 2000, 3);
    }
    lr_fit_options o = {.penalty = LR_LASSO, .strength = 1e-13};
    double *theta = fitted_with(powers_of(years, 3), y, o).theta;
    assert_true(fewest_digits(theta, VECTOR(-8e9, 12e6, -6000, 1), 4) >= 7);
}

TEST(the_lasso_marks_a_tie_and_the_elastic_net_shares_it) {
    lr_matrix F = MATRIX(5, 3, 1, 1, 7, 2, 2, 7, 4, 4, 7, 6, 6, 7, 7, 7, 7);
    lr_fit_options o = {.penalty = LR_LASSO, .strength = 2.6 / sqrt(5.2)};
    lr_fit fit = fitted_with(F, seedling_y, o);
    assert_close(fit.theta[1] + fit.theta[2], 1.5, 1e-12);
    assert_true(fit.identified[0] && !fit.identified[1] && !fit.identified[2]);
    assert_close(fit.effective_df, 2, 0);
    lr_fit_options tiny = {.penalty = LR_LASSO, .strength = 1e-9};
    assert_true(!fitted_with(F, seedling_y, tiny).identified[1]);
    o.penalty = LR_ELASTIC_NET;
    o.l1_ratio = 0.5;
    fit = fitted_with(F, seedling_y, o);
    assert_close(fit.theta[1], fit.theta[2], 1e-12);
    assert_true(fit.identified[1] && !fit.identified[3] && fit.theta[3] == 0);
}

TEST(a_penalty_that_makes_no_sense_is_refused) {
    lr_matrix X = seedling_design(), W = new_matrix(2, 1);
    const double *y = seedling_y;
    assert_fails(lr_lasso_path(X, y, VECTOR(-1), 1, W, &why), "0 or more");
    assert_fails(lr_lasso_path(X, y, VECTOR(NAN), 1, W, &why), "0 or more");
    assert_fails(lr_lasso_path(X, y, VECTOR(1), 2, W, &why), "L1 ratio");
    lr_fit fit;
    lr_fit_options o = {.solver = LR_QR, .penalty = LR_LASSO, .strength = 1};
    assert_fails(lr_least_squares(X, y, o, &fit, &why), "its own solver");
    X.data[6] = NAN;
    assert_fails(lr_lasso_path(X, y, VECTOR(1), 1, W, &why), "missing");
}
