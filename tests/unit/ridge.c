/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 1851709879. */
#include "experiments/support/penalties.h"
#include "support/check.h"

TEST(the_residual_balances_the_penalty_at_any_shape_and_rank) {
    lr_random rng = lr_random_seed(34);
    for (int trial = 0; trial < 100; trial++) {
        size_t m = 1 + lr_below(&rng, 20), n = 1 + lr_below(&rng, 20);
        lr_matrix X = random_of_rank(&rng, m, n, 1 + lr_below(&rng, 25));
        double *y = random_vector(&rng, m), *balance = new_vector(n);
        double lambda = pow(10, 6 * lr_uniform(&rng) - 3);
        double *w = ridge(X, y, lambda);
        lr_transpose_times(X, residuals(X, y, w), balance);
        lr_axpy(-lambda, w, balance, n);
        assert_close(lr_norm(balance, n), 0, 1e-10);
    }
}

static double mean_squared_error(double lambda) {
    lr_matrix X = MATRIX(3, 2, 1, 1, -1, 0, 0, -1);
    double sum = 0;
    for (unsigned tosses = 0; tosses < 8; tosses++) {
        double y[] = {3, -3, 0};
        for (unsigned i = 0; i < 3; i++) {
            y[i] += (tosses >> i) & 1U ? 1 : -1;
        }
        const double *w = ridge(X, y, lambda);
        sum += pow(w[0] - 3, 2) + pow(w[1], 2);
    }
    return sum / 8;
}

TEST(the_mean_squared_error_is_squared_bias_plus_variance) {
    assert_close(mean_squared_error(1), 45.0 / 32 + 7.0 / 16, 1e-13);
    assert_close(mean_squared_error(0), 4.0 / 3, 1e-13);
    assert_close(mean_squared_error(2.0 / 9), 360.0 / 319, 1e-13);
}

TEST(one_slope_can_grow_while_the_norm_shrinks) {
    lr_matrix X = MATRIX(3, 2, 1, 1, -1, 0, 0, -1);
    const double y[] = {3, -3, 0};
    assert_all_close(ridge(X, y, 0), VECTOR(3, 0), 2, 1e-14);
    assert_all_close(ridge(X, y, 1), VECTOR(15.0 / 8, 3.0 / 8), 2, 1e-14);
    double before = 3;
    for (int k = -6; k <= 6; k++) {
        double norm = lr_norm(ridge(X, y, pow(10, k)), 2);
        assert_true(norm < before);
        before = norm;
    }
}

static lr_fit ridged(dataset d, double lambda, lr_solver solver) {
    lr_fit_options o = {.solver = solver, .penalty = LR_RIDGE};
    o.strength = lambda;
    return fitted_with(d.features, d.y, o);
}

/* The doses have a variance of 5.2, so 6.5 on grams is 1.25 standardised. */
TEST(the_seedlings_ridge_line_is_as_by_hand) {
    dataset d = centred(seedling_rows(), LR_CENTRE);
    assert_close(ridge(d.features, d.y, 6.5)[0], 1.6, 1e-14);
    for (lr_solver solver = LR_AUTO; solver <= LR_SGD; solver++) {
        lr_fit fit = ridged(seedling_rows(), 1.25, solver);
        assert_all_close(fit.theta, VECTOR(2.6, 1.6), 2, 1e-8);
        assert_close(fit.effective_df, 1.8, 1e-14);
    }
}

TEST(every_ridge_line_passes_through_the_point_of_means) {
    for (int k = -3; k <= 6; k++) {
        double *theta = ridged(seedling_rows(), pow(10, k), LR_AUTO).theta;
        assert_close(theta[0] + 4 * theta[1], 9, 1e-13);
    }
}

TEST(descent_with_a_penalty_leaves_the_intercept_free) {
    for (size_t batch = 0; batch <= 2; batch++) {
        lr_descent_options o = {.rate = 0.01, .tolerance = 1e-12, .ridge = 6.5};
        o.most_passes = 100000;
        o.batch = batch;
        o.anchored = batch > 0;
        double theta[2] = {0};
        lr_descent run;
        lr_matrix X = seedling_design();
        assert_ok(lr_descend(X, seedling_y, o, theta, &run, &why));
        assert_all_close(theta, VECTOR(2.6, 1.6), 2, 1e-9);
        assert_close(run.cost, (14 + 26 * 0.16 + 6.5 * 2.56) / 10, 1e-12);
    }
}

TEST(the_patients_slopes_shrink_to_the_known_l1_norm) {
    dataset d = centred(load_diabetes(), LR_STANDARDISE);
    assert_close(norm_1(ridge(d.features, d.y, 0), 10), 164.6, 0.05);
    assert_close(norm_1(ridge(d.features, d.y, 10), 10), 105.0, 0.05);
}

TEST(every_solver_finds_the_same_ridge_on_wide_data) {
    lr_random rng = lr_random_seed(35);
    dataset d = {.features = correlated(&rng, 8, 20, 0.5)};
    d.y = random_vector(&rng, 8);
    double *expected = ridged(d, 3, LR_SVD).theta;
    for (lr_solver solver = LR_AUTO; solver <= LR_SGD; solver++) {
        assert_all_close(ridged(d, 3, solver).theta, expected, 21, 1e-8);
    }
}

/* The second column is the first in kelvins, and so is rounded differently. */
TEST(a_tiny_penalty_does_not_fit_the_rounding) {
    lr_matrix F = new_matrix(5, 2);
    for (size_t i = 0; i < 5; i++) {
        LR_AT(F, i, 0) = seedling_x[i] / 10;
        LR_AT(F, i, 1) = seedling_x[i] / 10 + 273.15;
    }
    lr_fit_options o = {.penalty = LR_RIDGE, .strength = 1e-20};
    lr_fit fit = fitted_with(F, seedling_y, o);
    assert_all_close(fit.theta + 1, VECTOR(10, 10), 2, 1e-9);
    lr_path path;
    assert_ok(lr_penalty_path(F, seedling_y, o, NULL, 9, &path, &lab, &why));
    assert_all_close(lr_column(path.theta, 8) + 1, VECTOR(10, 10), 2, 0.02);
    o.solver = LR_QR;
    assert_fails(lr_least_squares(F, seedling_y, o, &fit, &why), "cannot be");
}

TEST(a_vanishing_penalty_gives_the_slopes_of_least_norm) {
    dataset d = {trays(), seedling_rows().y, NULL};
    const double expected[] = {7.0 / 6, 2, -5.0 / 6, 5.0 / 6};
    assert_all_close(ridged(d, 1e-30, LR_AUTO).theta, expected, 4, 1e-13);
    assert_int_equal(ridged(d, 0, LR_AUTO).rank, 3);
}
