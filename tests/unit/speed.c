/* Tangled from chapters/23-speed.nw; edit that file. Checksum 3496323432. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "experiments/support/penalties.h"
#include "lib/linalg/tsqr.h"
#include "support/check.h"
#include <stdlib.h>

static dataset tall_problem(lr_random *rng, double correlation) {
    size_t m = 2048 + lr_below(rng, 1500), n = 2 + lr_below(rng, 9);
    dataset d = {correlated(rng, m, n, correlation), NULL, NULL};
    d.y = random_vector(rng, m);
    lr_axpy(2, lr_column(d.features, 1), d.y, m);
    return d;
}

TEST(the_triangle_gives_the_same_fit_as_the_rows) {
    lr_random rng = lr_random_seed(1);
    for (int trial = 0; trial < 12; trial++) {
        dataset d = tall_problem(&rng, trial % 2 ? 0.5 : 1 - 1e-8);
        lr_fit quick = fitted(d.features, d.y, LR_AUTO);
        lr_fit slow = fitted(d.features, d.y, LR_SVD);
        assert_int_equal(quick.solver, trial % 2 ? LR_CHOLESKY : LR_QR);
        assert_all_close(quick.theta, slow.theta, d.features.cols + 1, 1e-7);
        assert_all_close(quick.residuals, slow.residuals, d.features.rows,
                         1e-7);
    }
}

static lr_matrix triangle_of(lr_matrix X, const double *y) {
    lr_tsqr d;
    lr_source rows = lr_matrix_source(X, y, NULL);
    assert_ok(lr_tsqr_start(&d, X.cols, false, false, &lab, &why));
    assert_ok(lr_tsqr_add(&d, &rows, &why));
    return lr_block(d.room, 0, 0, X.cols + 1, X.cols + 1);
}

TEST(the_triangle_gives_every_theta_the_same_rss) {
    lr_matrix T = triangle_of(MATRIX(5, 2, 1, 1, 1, 2, 1, 4, 1, 6, 1, 7),
                              seedling_y);
    double Tv[4];
    lr_times(T, VECTOR(-1, -2, 1), Tv);
    assert_close(lr_dot(Tv, Tv, 3), 14, 1e-12);

    lr_random rng = lr_random_seed(6);
    lr_matrix X = random_matrix(&rng, 2500, 3); /* three blocks */
    double *y = random_vector(&rng, X.rows);
    T = triangle_of(X, y);
    for (int trial = 0; trial < 20; trial++) {
        double *theta = random_vector(&rng, 3);
        lr_times(T, VECTOR(-theta[0], -theta[1], -theta[2], 1), Tv);
        assert_close(lr_norm(Tv, 4) / lr_norm(residuals(X, y, theta), X.rows),
                     1, 1e-13);
    }
}

/* E is 0.01 times the identity, which is its norm. */
TEST(an_error_in_the_gram_matrix_bounds_rho) {
    lr_random rng = lr_random_seed(7);
    for (size_t n = 1; n <= 8; n++) {
        lr_matrix Z = correlated(&rng, 20, n, 0.9), ZB = new_matrix(20, n);
        lr_matrix R = new_matrix(n, n), B = new_matrix(n, n);
        lr_gram(Z, R);
        for (size_t j = 0; j < n; j++) {
            LR_AT(R, j, j) += 0.01;
        }
        assert_ok(lr_cholesky(R, &why));
        lr_set_identity(B);
        for (size_t j = 0; j < n; j++) {
            lr_back_substitute(R, lr_column(B, j));
        }
        lr_multiply(Z, B, ZB);
        double rho = 1 - pow(spectrum_of(ZB).sigma[n - 1], 2);
        assert_close(rho, 0.01 * pow(spectrum_of(B).sigma[0], 2), 1e-12);
        assert_true(rho <= 0.01 * lr_dot(B.data, B.data, n * n) + 1e-12);
    }
}

static void count_call(size_t k, void *calls) {
    ((int *)calls)[k]++;
}

TEST(every_task_is_run_once) {
    for (size_t count = 0; count < 40; count++) {
        int calls[40] = {0};
        lr_run_tasks(count, count_call, calls);
        for (size_t k = 0; k < 40; k++) {
            assert_int_equal(calls[k], k < count);
        }
    }
}

/* The BLAS has read the setting already, so only our own threads change. */
TEST(threads_change_no_bit_of_a_fit) {
    lr_random rng = lr_random_seed(8);
    size_t m = 40000, n = 12;
    dataset p = {correlated(&rng, m, n, 0.5), NULL, NULL};
    p.y = random_vector(&rng, m);
    setenv("OMP_NUM_THREADS", "1", 1);
    lr_fit one = fitted(p.features, p.y, LR_AUTO);
    lr_fit slow = fitted(p.features, p.y, LR_QR);
    assert_all_close(one.theta, slow.theta, n + 1, 1e-13);
    setenv("OMP_NUM_THREADS", "3", 1);
    lr_fit three = fitted(p.features, p.y, LR_AUTO);
    assert_memory_equal(one.theta, three.theta, (n + 1) * sizeof(double));
    assert_memory_equal(one.ols->low, three.ols->low, (n + 1) * sizeof(double));
    assert_memory_equal(one.residuals, three.residuals, m * sizeof(double));
}

TEST(tiles_add_the_gram_matrix_of_any_shape) {
    lr_random rng = lr_random_seed(2);
    for (size_t p = 1; p <= 13; p++) {
        lr_matrix X = random_matrix(&rng, 2 * p + 1, p), G = new_matrix(p, p);
        lr_add_gram(X, G);
        lr_add_gram(X, G);
        for (size_t k = 0; k < p; k++) {
            for (size_t j = 0; j <= k; j++) {
                double dot = lr_dot(lr_column(X, j), lr_column(X, k), X.rows);
                assert_close(LR_AT(G, j, k), 2 * dot, 1e-12);
            }
        }
    }
}

TEST(the_triangle_sees_clocks_copies_and_constants) {
    lr_random rng = lr_random_seed(3);
    size_t m = 3000;
    lr_matrix F = new_matrix(m, 5);
    lr_copy(random_events(&rng, m), F);
    double *y = random_vector(&rng, m);
    for (size_t i = 0; i < m; i++) {
        LR_AT(F, i, 3) = 0.1;
        LR_AT(F, i, 4) =
            i < 2500 ? 0 : 1e9; /* the first block is not typical */
    }
    lr_fit quick = fitted(F, y, LR_AUTO), slow = fitted(F, y, LR_SVD);
    assert_int_equal(quick.rank, 4);
    assert_true(!quick.identified[1] && !quick.identified[4] &&
                quick.identified[5]);
    assert_all_close(quick.residuals, slow.residuals, m, 1e-5);
}

TEST(the_triangle_keeps_weights_and_penalties) {
    lr_random rng = lr_random_seed(4);
    for (int trial = 0; trial < 8; trial++) {
        dataset d = tall_problem(&rng, 0.8);
        double *weights = random_vector(&rng, d.features.rows);
        for (size_t i = 0; i < d.features.rows; i++) {
            weights[i] = exp(weights[i]);
        }
        lr_fit_options o = {.penalty = LR_RIDGE,
                            .strength = 300,
                            .weights = weights,
                            .no_intercept = trial % 2};
        lr_fit quick = fitted_with(d.features, d.y, o);
        o.solver = LR_QR;
        lr_fit slow = fitted_with(d.features, d.y, o);
        assert_all_close(quick.theta, slow.theta, d.features.cols + 1, 1e-10);
        assert_close(quick.effective_df, slow.effective_df, 1e-10);
    }
}
