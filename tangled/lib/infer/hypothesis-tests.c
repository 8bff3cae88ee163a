/* Tangled from chapters/03-inference.nw; edit that file. Checksum 1116002411. */
#include "residuals.h"
#include <linreg/inference.h>
#include <linreg/solve.h>
#include <linreg/distributions.h>
#include <linreg/vector.h>
#include <math.h>

lr_estimate lr_t_test(const lr_covariance *u, double value, double error,
                      double t_star) {
    lr_estimate e = {.value = value, .error = error};
    e.t = u->exact || error == 0.0 ? (double)NAN : value / error;
    e.p = lr_t_tails(e.t, (double)u->nu);
    e.low = value - t_star * error;
    e.high = value + t_star * error;
    return e;
}

lr_f_test lr_nested_f_test(double rss_without, size_t q, double rss,
                           size_t nu) {
    lr_f_test test = {.q = q, .nu = nu, .f = NAN};
    if (q > 0 && nu > 0 && rss > 0.0) {
        test.f = fmax(rss_without - rss, 0.0) / (double)q / (rss / (double)nu);
    }
    test.p = lr_f_tail(test.f, (double)q, (double)nu);
    return test;
}

/* The rows of the root are scaled to a length of 1, so units do not matter. */
static lr_status wald(const lr_fit *fit, const lr_covariance *u,
                      const size_t *places, lr_f_test *test, lr_arena *work,
                      lr_error *err) {
    size_t q = test->q, p = u->root.cols, rank;
    lr_matrix L = lr_new_matrix(work, q, p);
    double *t = lr_new_vector(work, q), *row = lr_new_vector(work, p);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < q; k++) {
        size_t j = places[k];
        if (j == 0 || j >= u->root.rows) {
            return LR_FAIL(err, LR_INVALID, "there is no slope %zu", j);
        }
        lr_copy(lr_block(u->root, j, 0, 1, p), (lr_matrix){row, 1, p, 1});
        double error = lr_norm(row, p);
        if (!fit->identified[j] || !(fabs(u->null[j]) < error)) {
            return LR_OK;
        }
        lr_divide(row, error, p);
        lr_copy((lr_matrix){row, 1, p, 1}, lr_block(L, k, 0, 1, p));
        t[k] = fit->theta[j] / error;
    }
    LR_TRY(lr_solve_svd(L, t, row, &rank, err));
    bool clustered = u->kind == LR_CLUSTER || u->clusters > 0;
    if (rank == q && !u->exact && (!clustered || q <= u->nu)) {
        test->f = lr_dot(row, row, p) / (double)q;
        test->p = lr_f_tail(test->f, (double)q, (double)u->nu);
    }
    return LR_OK;
}

lr_status lr_wald_test(const lr_fit *fit, const lr_covariance *u,
                       const size_t *places, size_t q, lr_f_test *test,
                       lr_error *err) {
    *test = (lr_f_test){NAN, NAN, q, u->nu};
    LR_TRY(u->diagonal != NULL ? lr_refuse_absorbed(err) : LR_OK);
    lr_arena work = {0};
    lr_status status = q > 0 ? wald(fit, u, places, test, &work, err) : LR_OK;
    lr_arena_free(&work);
    return status;
}
