/* Tangled from chapters/05-qr.nw; edit that file. Checksum 3574308898. */
#include "support/check.h"
#include <linreg/reflect.h>
#include <linreg/solve.h>

/* The largest entry of Q'Q - I, in size. */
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

static void assert_svd_of(lr_matrix X, size_t rank) {
    size_t m = X.rows, p = X.cols;
    lr_matrix U = lr_block(new_matrix(m + 1, p), 1, 0, m, p);
    lr_matrix V = lr_block(new_matrix(p + 2, p), 0, 0, p, p);
    double *sigma = new_vector(p), *image = new_vector(m);
    lr_copy(X, U);
    assert_ok(lr_svd(U, sigma, V, &why));
    for (size_t k = 0; k < p; k++) {
        lr_times(X, lr_column(V, k), image);
        lr_axpy(-sigma[k], lr_column(U, k), image, m);
        assert_close(lr_norm(image, m), 0, 1e-13 * sigma[0]);
    }
    assert_close(distance_from_orthonormal(V), 0, 1e-13);
    assert_close(distance_from_orthonormal(lr_block(U, 0, 0, m, rank)), 0,
                 1e-13);
    for (size_t k = 0; k < p; k++) {
        assert_true(k == 0 || sigma[k] <= sigma[k - 1]);
        assert_true((sigma[k] > 1e-13 * sigma[0]) == (k < rank));
    }
}

TEST(the_svd_takes_axes_to_axes_at_any_rank_and_scale) {
    lr_random rng = lr_random_seed(9);
    for (int trial = 0; trial < 200; trial++) {
        size_t p = 1 + lr_below(&rng, 12), m = p + lr_below(&rng, 12);
        size_t rank = lr_below(&rng, p + 1);
        lr_matrix X = random_of_rank(&rng, m, p, rank);
        lr_divide(X.data, pow(10, 200 * (trial % 3 - 1)), m * p);
        assert_svd_of(X, rank);
    }
    assert_svd_of(MATRIX(3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1), 1);
    assert_svd_of(MATRIX(3, 3, 1, 2, 3, 0, 4, 5, 0, 0, 0), 2);
}

/* The Gram matrix has trace 111 and determinant 130. */
TEST(the_seedlings_singular_values_solve_a_quadratic) {
    double sigma[2], root = sqrt(111 * 111 - 4 * 130);
    assert_ok(lr_svd(seedling_design(), sigma, new_matrix(2, 2), &why));
    assert_close(sigma[0], sqrt((111 + root) / 2), 1e-13);
    assert_close(sigma[1], sqrt((111 - root) / 2), 1e-13);
}

TEST(a_norm_survives_squares_that_would_not) {
    assert_close(lr_norm(VECTOR(3e200, -4e200), 2), 5e200, 1e186);
    assert_close(lr_norm(VECTOR(3e-200, 4e-200), 2), 5e-200, 1e-214);
    assert_close(lr_norm(VECTOR(0, 0), 2), 0, 0);
    assert_true(isnan(lr_norm(VECTOR(0, NAN), 2)));
}
