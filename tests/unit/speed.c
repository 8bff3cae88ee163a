/* Tangled from chapters/23-speed.nw; edit that file. Checksum 53846208. */
#include "experiments/support/penalties.h"
#include "support/check.h"
#include <linreg/lasso.h>

static dataset tall_problem(lr_random *rng, double correlation) {
    size_t m = 2048 + lr_below(rng, 1500), n = 2 + lr_below(rng, 9);
    dataset d = {correlated(rng, m, n, correlation), NULL, NULL};
    d.y = random_vector(rng, m);
    lr_axpy(2, lr_column(d.features, 1), d.y, m);
    return d;
}

TEST(a_digest_has_the_answers_of_its_rows) {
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

TEST(a_digest_sees_clocks_copies_and_constants) {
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

TEST(a_digest_keeps_weights_and_penalties) {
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
