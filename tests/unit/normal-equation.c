/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 1785189243. */
#include "support/check.h"
#include <linreg/leverage.h>
#include <linreg/moments.h>
#include <linreg/solve.h>

static double *solve(lr_matrix X, const double *y) {
    double *theta = new_vector(X.cols);
    lr_matrix R = new_matrix(X.cols, X.cols);
    assert_ok(lr_solve_cholesky(X, y, theta, R, &why));
    return theta;
}

TEST(the_residual_is_orthogonal_to_every_column) {
    lr_random rng = lr_random_seed(2);
    for (size_t p = 1; p <= 30; p++) {
        size_t m = 2 * p + lr_below(&rng, 50);
        lr_matrix X = random_matrix(&rng, m, p);
        double *y = random_vector(&rng, m), *theta = new_vector(p);
        assert_ok(lr_solve_cholesky(X, y, theta, new_matrix(p, p), &why));
        double *r = residuals(X, y, theta);
        for (size_t j = 0; j < p; j++) {
            assert_close(lr_dot(lr_column(X, j), r, m), 0.0, 1e-12);
        }
    }
}

TEST(the_seedlings_normal_equation_is_as_by_hand) {
    lr_matrix X = seedling_design(), G = new_matrix(2, 2);
    double b[2];
    lr_gram(X, G);
    lr_transpose_times(X, seedling_y, b);
    assert_all_close(G.data, VECTOR(5, 20, 20, 106), 4, 0);
    assert_all_close(b, VECTOR(45, 232), 2, 0);
    assert_ok(lr_cholesky(G, &why));
    assert_close(LR_AT(G, 0, 0), sqrt(5), 1e-14);
    assert_close(LR_AT(G, 0, 1), 4 * sqrt(5), 1e-14);
    assert_close(LR_AT(G, 1, 1), sqrt(26), 1e-14);
    lr_forward_substitute(G, b);
    assert_all_close(b, VECTOR(9 * sqrt(5), 2 * sqrt(26)), 2, 1e-13);
    assert_all_close(solve(X, seedling_y), VECTOR(1, 2), 2, 1e-13);
}

TEST(each_pivot_is_the_rss_of_its_column_on_the_earlier_ones) {
    lr_random rng = lr_random_seed(3);
    lr_matrix X = random_matrix(&rng, 40, 12), R = new_matrix(12, 12);
    lr_gram(X, R);
    assert_ok(lr_cholesky(R, &why));
    for (size_t j = 1; j < 12; j++) {
        lr_matrix earlier = lr_block(X, 0, 0, 40, j);
        double *x = lr_column(X, j);
        double *r = residuals(earlier, x, solve(earlier, x));
        assert_close(LR_AT(R, j, j), lr_norm(r, 40), 1e-12);
    }
}

TEST(a_failed_pivot_names_its_column) {
    lr_matrix G = MATRIX(3, 3, 4, 2, 2, 2, 2, 2, 2, 2, 2);
    assert_fails(lr_cholesky(G, &why), "column 2");
    assert_fails(lr_cholesky(MATRIX(2, 2, 1, 0, 0, NAN), &why), "column 1");
}

TEST(the_leverages_add_up_to_the_number_of_columns) {
    lr_random rng = lr_random_seed(4);
    for (size_t p = 1; p <= 6; p++) {
        lr_matrix X = random_matrix(&rng, 20, p);
        double trace = 0.0;
        for (size_t i = 0; i < 20; i++) {
            double *y = new_vector(20), *theta = new_vector(p);
            y[i] = 1.0;
            assert_ok(lr_solve_cholesky(X, y, theta, new_matrix(p, p), &why));
            trace += y[i] - residuals(X, y, theta)[i];
        }
        assert_close(trace, (double)p, 1e-12);
    }
}

/* Column i is the fit to a target that is 1 in row i and 0 elsewhere. */
static lr_matrix hat_matrix(lr_matrix X) {
    lr_matrix H = new_matrix(X.rows, X.rows);
    lr_set_identity(H);
    for (size_t i = 0; i < X.rows; i++) {
        lr_times(X, solve(X, lr_column(H, i)), lr_column(H, i));
    }
    return H;
}

TEST(the_hat_matrix_is_a_symmetric_projection) {
    lr_random rng = lr_random_seed(6);
    lr_matrix X = random_matrix(&rng, 10, 3), H = hat_matrix(X);
    lr_matrix M = new_matrix(10, 10), HX = new_matrix(10, 3);
    lr_transpose(H, M);
    assert_all_close(M.data, H.data, 100, 1e-13);
    lr_multiply(H, H, M);
    assert_all_close(M.data, H.data, 100, 1e-13);
    lr_multiply(H, X, HX);
    assert_all_close(HX.data, X.data, 30, 1e-13);
    double trace = 0;
    for (size_t i = 0; i < 10; i++) {
        assert_true(LR_AT(H, i, i) >= 0 && LR_AT(H, i, i) <= 1);
        trace += LR_AT(H, i, i);
    }
    assert_close(trace, 3, 1e-13);
}

TEST(an_intercept_balances_the_residuals_and_splits_the_tss) {
    lr_random rng = lr_random_seed(5);
    for (size_t n = 0; n <= 10; n++) {
        lr_matrix X = with_ones(random_matrix(&rng, 30, n));
        double *y = random_vector(&rng, 30), *theta = solve(X, y);
        double *r = residuals(X, y, theta), *y_hat = new_vector(30);
        lr_times(X, theta, y_hat);
        assert_close(lr_mean(r, 30), 0, 1e-14);
        double intercept = lr_mean(y, 30);
        for (size_t j = 1; j <= n; j++) {
            intercept -= theta[j] * lr_mean(lr_column(X, j), 30);
        }
        assert_close(theta[0], intercept, 1e-13);
        assert_close(lr_centred_product(y_hat, y_hat, 30) + lr_dot(r, r, 30),
                     lr_centred_product(y, y, 30), 1e-12);
    }
}

TEST(without_an_intercept_the_residuals_do_not_balance) {
    lr_matrix x = lr_block(seedling_design(), 0, 1, 5, 1);
    double *r = residuals(x, seedling_y, solve(x, seedling_y));
    assert_close(5 * lr_mean(r, 5), 65.0 / 53, 1e-13);
}
static lr_matrix inverse_factor(lr_matrix X) {
    lr_matrix R = new_matrix(X.cols, X.cols), B = new_matrix(X.cols, X.cols);
    lr_gram(X, R);
    assert_ok(lr_cholesky(R, &why));
    lr_set_identity(B);
    for (size_t k = 0; k < X.cols; k++) {
        lr_back_substitute(R, lr_column(B, k));
    }
    return B;
}

static lr_matrix times_own_transpose(lr_matrix M) {
    lr_matrix T = new_matrix(M.cols, M.rows), P = new_matrix(M.rows, M.rows);
    lr_transpose(M, T);
    lr_multiply(M, T, P);
    return P;
}

TEST(the_cholesky_factor_gives_an_orthonormal_basis) {
    lr_matrix inverse = times_own_transpose(inverse_factor(seedling_design()));
    lr_divide(inverse.data, 1.0 / 130, 4);
    assert_all_close(inverse.data, VECTOR(106, -20, -20, 5), 4, 1e-11);

    lr_random rng = lr_random_seed(7);
    lr_matrix X = random_matrix(&rng, 20, 4), Q = new_matrix(20, 4);
    lr_matrix G = new_matrix(4, 4), identity = new_matrix(4, 4);
    lr_multiply(X, inverse_factor(X), Q);
    lr_gram(Q, G);
    lr_set_identity(identity);
    assert_all_close(G.data, identity.data, 16, 1e-13);
    lr_matrix H = hat_matrix(X);
    assert_all_close(times_own_transpose(Q).data, H.data, 400, 1e-13);
    double h[20];
    lr_leverages(Q, h);
    for (size_t i = 0; i < 20; i++) {
        assert_close(h[i], LR_AT(H, i, i), 1e-13);
    }
}

TEST(the_patients_match_exact_arithmetic) {
    dataset all = load_diabetes();
    double *theta = solve(with_ones(all.features), all.y);
    double *exact = reference("tests/reference/diabetes.json", "theta", 11);
    for (size_t j = 0; j < 11; j++) {
        assert_close(theta[j], exact[j], 1e-8 * fabs(exact[j]));
    }
    assert_close(score_on(all, theta).mse, 2859.696, 5e-4);
}

TEST(the_patients_score_lower_on_the_test_rows) {
    dataset training, test;
    split_diabetes(&training, &test);
    assert_int_equal(test.features.rows, 111);
    double *theta = solve(with_ones(training.features), training.y);
    assert_close(score_on(training, theta).r2, 0.555, 5e-4);
    assert_close(score_on(test, theta).r2, 0.359, 5e-4);
}
