/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 3209346210. */
#include "experiments/support/penalties.h"
#include "support/check.h"
#include <linreg/descent.h>
#include <linreg/lasso.h>

TEST(a_working_set_finds_the_same_path) {
    lr_random rng = lr_random_seed(5);
    for (int trial = 0; trial < 24; trial++) {
        size_t m = 10 + lr_below(&rng, 50), n = 2 + lr_below(&rng, 150);
        lr_matrix X = correlated(&rng, m, n, trial % 3 * 0.48);
        double *y = random_vector(&rng, m), alphas[8],
               share = trial % 4 ? 1 : 0.5;
        for (size_t k = 0; k < 8; k++) {
            alphas[k] =
                lr_alpha_max(X, y) * pow(trial % 2 ? 0.8 : 0.4, (double)k);
        }
        lr_matrix quick = new_matrix(n, 8), slow = new_matrix(n, 8);
        assert_ok(lr_screened_path(X, y, alphas, share, quick, &why));
        assert_ok(lr_lasso_path(X, y, alphas, share, slow, &why));
        assert_all_close(quick.data, slow.data, 8 * n, 1e-7);
    }
}

/* By the KKT conditions, of every column. Gives the most that were active. */
static size_t assert_optimal(lr_matrix X, const double *y, const double *alphas,
                             double share, lr_matrix W) {
    double *r = new_vector(X.rows), *g = new_vector(X.cols);
    double allowed = 1e-11 * lr_norm(y, X.rows);
    size_t most = 0;
    for (size_t k = 0; k < W.cols; k++) {
        const double *w = lr_column(W, k), l1 = share * alphas[k];
        size_t active = 0;
        lr_gradient(X, y, w, r, g);
        for (size_t j = 0; j < X.cols; j++) {
            double c = -g[j] - (alphas[k] - l1) * w[j];
            double excess =
                w[j] == 0 ? fabs(c) - l1 : fabs(c - copysign(l1, w[j]));
            assert_true(excess <= allowed);
            active += w[j] != 0;
        }
        most = active > most ? active : most;
    }
    return most;
}

/* The columns have unequal lengths, and the penalties sometimes rise. */
TEST(safe_screening_misses_no_column) {
    lr_random rng = lr_random_seed(6);
    for (int trial = 0; trial < 9; trial++) {
        size_t m = 5 + lr_below(&rng, 10), n = 600;
        lr_matrix X = correlated(&rng, m, n, trial % 3 * 0.45);
        for (size_t j = 0; j < n; j++) {
            lr_divide(lr_column(X, j), j % 50 ? 1 + lr_uniform(&rng) : HUGE_VAL,
                      m);
        }
        double *y = random_vector(&rng, m), alphas[60] = {lr_alpha_max(X, y)};
        for (size_t k = 1; k < 60; k++) {
            alphas[k] = alphas[k - 1] * (k % 25 == 0 ? 3 : 0.92);
        }
        alphas[40] *= trial / 3 == 1 ? 0 : 1;
        lr_matrix W = new_matrix(n, 60);
        assert_ok(lr_screened_path(X, y, alphas, 1, W, &why));
        assert_optimal(X, y, alphas, 1, W);
    }
}

/* A small target makes the squared penalty weak, and the dual problem hard. */
TEST(newtons_method_on_the_residual_finds_the_same_elastic_net) {
    lr_random rng = lr_random_seed(7);
    size_t crowded = 0;
    for (int trial = 0; trial < 24; trial++) {
        size_t m = 3 + lr_below(&rng, 12), n = 40 + lr_below(&rng, 30);
        lr_matrix X = correlated(&rng, m, n, trial % 3 * 0.48);
        lr_copy(lr_block(X, 0, 0, m, 5), lr_block(X, 0, 5, m, 5));
        double *y = random_vector(&rng, m), unit = pow(100, 1 - trial % 4);
        lr_divide(y, 1 / unit, m);
        double share = trial < 12 ? 0.01 : 1e-5, alphas[6];
        for (size_t k = 0; k < 6; k++) {
            alphas[k] =
                lr_alpha_max(X, y) / share * pow(0.3, k == 5 ? 1 : (double)k);
        }
        size_t first = trial % 5 == 0 ? 4 : 0, count = 6 - first;
        lr_matrix quick = new_matrix(n, count), slow = new_matrix(n, count);
        assert_ok(lr_screened_path(X, y, alphas + first, share, quick, &why));
        assert_ok(lr_lasso_path(X, y, alphas + first, share, slow, &why));
        crowded += assert_optimal(X, y, alphas + first, share, quick) > m;
        lr_divide(quick.data, unit, count * n);
        lr_divide(slow.data, unit, count * n);
        assert_all_close(quick.data, slow.data, count * n, 1e-8);
    }
    assert_true(crowded >= 18);
}
