/* Tangled from chapters/05-qr.nw; edit that file. Checksum 686793974. */
#include "support/check.h"
#include <linreg/reflect.h>
#include <linreg/solve.h>

/* The largest absolute value in Q'Q - I. */
static double distance_from_orthonormal(lr_matrix Q) {
    lr_matrix G = new_matrix(Q.cols, Q.cols);
    lr_gram(Q, G);
    for (size_t j = 0; j < G.cols; j++) {
        LR_AT(G, j, j) -= 1.0;
    }
    return largest_absolute(G.data, G.cols * G.cols);
}

TEST(q_is_orthogonal) {
    lr_random rng = lr_random_seed(6);
    for (size_t m = 1; m <= 40; m++) {
        lr_matrix QR = random_matrix(&rng, m, 1 + lr_below(&rng, m));
        lr_matrix Qt = new_matrix(m, m);
        double *tau = new_vector(QR.cols);
        assert_ok(lr_qr(QR, tau, &why));
        lr_set_identity(Qt);
        for (size_t j = 0; j < m; j++) {
            lr_apply_qt(QR, tau, lr_column(Qt, j));
        }
        assert_close(distance_from_orthonormal(Qt), 0.0, 1e-14);
    }
}

TEST(the_reflections_take_x_to_its_triangle) {
    lr_random rng = lr_random_seed(8);
    for (size_t p = 1; p <= 20; p++) {
        size_t m = p + lr_below(&rng, 20);
        lr_matrix X = random_matrix(&rng, m, p);
        lr_matrix QR = lr_block(new_matrix(m + 3, p), 2, 0, m, p);
        double *tau = new_vector(p);
        lr_copy(X, QR);
        assert_ok(lr_qr(QR, tau, &why));
        for (size_t j = 0; j < p; j++) {
            double *x = lr_column(X, j);
            lr_apply_qt(QR, tau, x);
            assert_all_close(x, lr_column(QR, j), j + 1, 1e-13);
            assert_close(lr_norm(x + j + 1, m - j - 1), 0, 1e-13);
        }
    }
}

TEST(the_seedlings_triangle_is_the_cholesky_factor_up_to_sign) {
    lr_matrix R = new_matrix(2, 2);
    double theta[2], s5 = sqrt(5);
    assert_ok(lr_solve_qr(seedling_design(), seedling_y, theta, R, &why));
    assert_all_close(R.data, VECTOR(-s5, 0, -4 * s5, sqrt(26)), 4, 1e-14);
    assert_all_close(theta, VECTOR(1, 2), 2, 1e-14);
}

TEST(qr_gives_the_coefficients_and_the_rss) {
    lr_random rng = lr_random_seed(5);
    for (size_t p = 1, m = 30; p <= 15; p++) {
        lr_matrix X = random_matrix(&rng, m, p), R = new_matrix(p, p);
        double *y = random_vector(&rng, m), theta[15], xtr[15], tau[15];
        assert_ok(lr_solve_qr(X, y, theta, R, &why));
        assert_close(condition_of(R), condition_of(X), 1e-12);
        double *r = residuals(X, y, theta);
        lr_transpose_times(X, r, xtr);
        assert_close(lr_norm(xtr, p), 0, 1e-12);
        assert_ok(lr_qr(X, tau, &why));
        lr_apply_qt(X, tau, y);
        assert_close(lr_norm(y + p, m - p), lr_norm(r, m), 1e-12);
    }
}

TEST(a_norm_survives_squares_that_would_not) {
    assert_close(lr_norm(VECTOR(3e200, -4e200), 2), 5e200, 1e186);
    assert_close(lr_norm(VECTOR(3e-200, 4e-200), 2), 5e-200, 1e-214);
    assert_close(lr_norm(VECTOR(0, 0), 2), 0, 0);
    assert_true(isnan(lr_norm(VECTOR(0, NAN), 2)));
}
