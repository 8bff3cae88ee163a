/* Tangled from chapters/06-svd.nw; edit that file. Checksum 540021795. */
#include "support/check.h"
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

TEST(three_solvers_give_one_answer) {
    lr_random rng = lr_random_seed(7);
    for (size_t p = 1; p <= 30; p++) {
        size_t m = 2 * p + lr_below(&rng, 50), rank;
        lr_matrix X = random_matrix(&rng, m, p), R = new_matrix(p, p);
        double *y = random_vector(&rng, m);
        double *a = new_vector(p), *b = new_vector(p), *c = new_vector(p);
        assert_ok(lr_solve_cholesky(X, y, a, R, &why));
        assert_ok(lr_solve_qr(X, y, b, R, &why));
        assert_ok(lr_solve_svd(X, y, c, &rank, &why));
        assert_all_close(a, b, p, 1e-12);
        assert_all_close(b, c, p, 1e-12);
    }
}

/* Tray A's line has intercept 1/3 and tray B's 2. Minimising
 * t^2 + (1/3 - t)^2 + (2 - t)^2 gives the shared intercept t = 7/9. */
TEST(the_trays_get_the_shortest_solution) {
    double theta[4];
    size_t rank;
    assert_ok(lr_solve_svd(with_ones(trays()), seedling_y, theta, &rank, &why));
    assert_int_equal(rank, 3);
    assert_all_close(theta, VECTOR(7.0 / 9, 2, -4.0 / 9, 11.0 / 9), 4, 1e-13);
}

/* A linear combination of the rows is orthogonal to the null space, so it is
 * the shortest theta that gives its own predictions. */
TEST(a_combination_of_the_rows_is_recovered_at_any_shape) {
    lr_random rng = lr_random_seed(10);
    for (int trial = 0; trial < 200; trial++) {
        size_t m = 4 + lr_below(&rng, 20), p = 4 + lr_below(&rng, 20), found;
        size_t rank = lr_below(&rng, (m < p ? m : p) + 1);
        lr_matrix X = random_of_rank(&rng, m, p, rank);
        double *wanted = new_vector(p), *theta = new_vector(p);
        double *y = new_vector(m);
        lr_transpose_times(X, random_vector(&rng, m), wanted);
        lr_times(X, wanted, y);
        assert_ok(lr_solve_svd(X, y, theta, &found, &why));
        assert_int_equal(found, rank);
        assert_all_close(theta, wanted, p, 1e-10 * lr_norm(wanted, p));
    }
}

TEST(every_other_solution_fits_as_well_and_is_longer) {
    lr_matrix X = with_ones(trays());
    double theta[4], xtr[4];
    size_t rank;
    assert_ok(lr_solve_svd(X, seedling_y, theta, &rank, &why));
    for (int step = -20; step <= 20; step++) {
        double other[] = {theta[0], theta[1], theta[2], theta[3]};
        lr_axpy(step / 100.0, VECTOR(1, 0, -1, -1), other, 4);
        lr_transpose_times(X, residuals(X, seedling_y, other), xtr);
        assert_close(lr_norm(xtr, 4), 0, 1e-11); /* the normal equation */
        assert_true(step == 0 || lr_norm(other, 4) > lr_norm(theta, 4));
    }
}

/* Dropping tray B's column gives a second solution, by another method. */
TEST(only_what_is_orthogonal_to_the_null_space_is_identifiable) {
    lr_matrix X = with_ones(trays()), kept = lr_block(X, 0, 0, 5, 3);
    double shortest[4], baseline[4] = {0};
    size_t rank;
    assert_ok(lr_solve_svd(X, seedling_y, shortest, &rank, &why));
    assert_ok(lr_solve_qr(kept, seedling_y, baseline, new_matrix(3, 3), &why));
    for (int k = 0; k < 81; k++) {
        int digit[] = {k % 3, k / 3 % 3, k / 9 % 3, k / 27};
        double l[] = {digit[0] - 1, digit[1] - 1, digit[2] - 1, digit[3] - 1};
        bool same =
            is_close(lr_dot(l, shortest, 4), lr_dot(l, baseline, 4), 1e-9);
        assert_true(same == (lr_dot(l, VECTOR(1, 0, -1, -1), 4) == 0));
    }
    assert_close(shortest[3] - shortest[2], 5.0 / 3, 1e-13);
}
