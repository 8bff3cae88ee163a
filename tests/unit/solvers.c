/* Tangled from chapters/05-qr.nw; edit that file. Checksum 3786824596. */
#include "support/check.h"
#include <linreg/solve.h>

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

/* The condition numbers and the sizes of the errors are NumPy's. At degree 14
 * Cholesky's method breaks down: it fails, or it has no correct digit. */
TEST(the_monomials_lose_digits_as_their_condition_predicts) {
    const size_t degree[] = {5, 10, 14};
    const double cond[] = {3.7e3, 2.1e7, 2.3e10}, unit[] = {1e2, 1e6, 1e9};
    const double by_gram[] = {3e-10, 3e-2}, by_svd[] = {1e-13, 3e-10, 2e-6};
    for (size_t i = 0; i < 3; i++) {
        dataset d = monomials(degree[i]);
        size_t p = d.features.cols, rank;
        lr_matrix X = d.features, R = new_matrix(p, p);
        double *theta = new_vector(p);
        assert_close(condition_of(X), cond[i], unit[i]);
        assert_ok(lr_solve_svd(X, d.y, theta, &rank, &why));
        assert_int_equal(rank, p);
        assert_close(distance_from_ones(theta, p), 0, 10 * by_svd[i]);
        assert_ok(lr_solve_qr(X, d.y, theta, R, &why));
        assert_close(distance_from_ones(theta, p), 0, 10 * by_svd[i]);
        lr_status status = lr_solve_cholesky(X, d.y, theta, R, &why);
        double error = distance_from_ones(theta, p);
        if (degree[i] == 14) {
            assert_true(status == LR_SINGULAR || error > 0.1);
        } else {
            assert_ok(status);
            assert_close(log10(error), log10(by_gram[i]), 1.2);
        }
    }
}

TEST(qr_solves_what_the_gram_matrix_rounds_away) {
    lr_matrix X = MATRIX(3, 2, 1, 1, 1e-9, 0, 0, 1e-9), R = new_matrix(2, 2);
    double theta[2], y[] = {3, 1e-9, 2e-9};
    assert_fails(lr_solve_cholesky(X, y, theta, R, &why), "column 1");
    assert_ok(lr_solve_qr(X, y, theta, R, &why));
    assert_all_close(theta, VECTOR(1, 2), 2, 1e-6);
}

TEST(qr_refuses_what_has_no_triangle) {
    lr_matrix R = new_matrix(2, 2), wide = MATRIX(1, 2, 1, 2);
    lr_matrix empty_column = MATRIX(2, 2, 1, 0, 2, 0);
    double theta[2];
    assert_fails(lr_solve_qr(wide, seedling_y, theta, R, &why), "more columns");
    assert_fails(lr_solve_qr(empty_column, seedling_y, theta, R, &why),
                 "column 1");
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

/* A mixture of the rows is orthogonal to every direction that X ignores, so it
 * is the shortest theta that gives its own predictions. */
TEST(a_mixture_of_the_rows_is_recovered_at_any_shape) {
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
