/* Tangled from chapters/05-qr.nw; edit that file. Checksum 517341512. */
#include "support/check.h"
#include <linreg/solve.h>

TEST(the_condition_number_is_the_worst_magnification) {
    double degree = acos(-1) / 180, psi = 2 * degree, worst = 0;
    lr_matrix X = MATRIX(2, 2, 1, cos(psi), 0, sin(psi)), R = new_matrix(2, 2);
    double theta[] = {1, 1}, y[2], change[2];
    lr_times(X, theta, y);
    for (int k = 0; k < 360; k++) {
        double nudge[] = {1e-6 * cos(k * degree), 1e-6 * sin(k * degree)};
        assert_ok(lr_solve_cholesky(X, nudge, change, R, &why));
        worst = fmax(worst, lr_norm(change, 2) / lr_norm(theta, 2));
    }
    assert_close(worst / (1e-6 / lr_norm(y, 2)), 1 / tan(psi / 2), 1e-8);
}

TEST(the_gram_matrix_squares_the_condition_number) {
    lr_random rng = lr_random_seed(4);
    for (size_t p = 1; p <= 12; p++) {
        lr_matrix X = random_matrix(&rng, p + 2, p), G = new_matrix(p, p);
        lr_gram(X, G);
        assert_close(condition_of(G) / pow(condition_of(X), 2), 1, 1e-10);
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
