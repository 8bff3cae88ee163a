/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2369428948. */
#include "solvers.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

lr_status lr_fit_problem(lr_problem *s, lr_fit_options o, lr_fit *fit,
                         lr_arena *work, lr_error *err) {
    LR_TRY(lr_check_options(o, err));
    size_t m = s->Z.rows, n = s->Z.cols;
    fit->theta = lr_new_vector(&fit->arena, n + 1);
    fit->identified = lr_new_array(&fit->arena, n + 1, sizeof(bool));
    fit->sensitivity = lr_new_vector(&fit->arena, n + 1);
    fit->mean = lr_copy_vector(&fit->arena, s->mean, n);
    double *r = lr_new_vector(work, m);
    LR_TRY(lr_arena_status(&fit->arena, err));
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j <= n; j++) {
        fit->identified[j] = j == 0 || !s->constant[j - 1];
    }
    lr_solution x = {.w = fit->theta + 1, .identified = fit->identified};
    lr_column_space space = {0};
    LR_TRY(lr_solve(s, o, &x, &space, work, err));
    fit->cols = n;
    fit->y_mean = s->y_mean;
    fit->solver = x.solver;
    fit->iterations = x.iterations;
    fit->effective_df = x.df + (o.no_intercept ? 0 : 1);

    /* In the standardised problem, no large intercept has to cancel. */
    lr_times(s->Z, x.w, r);
    for (size_t i = 0; i < m; i++) {
        r[i] = s->y[i] - r[i];
    }
    for (size_t i = 0; i < m && !s->compressed; i++) {
        fit->residuals[i] = s->root != NULL ? r[i] / s->root[i] : r[i];
    }
    fit->miss = lr_norm(r, m) * sqrt(s->weight / (double)m);
    if (!lr_is_penalised(o)) {
        fit->rank = (size_t)fit->effective_df;
        LR_TRY(lr_keep_basis(s, space, !o.no_intercept, fit, err));
    }
    return lr_restore_units(s, fit->theta, err);
}

/* Adds `sign` times each prediction, less the mean of the target, to `sum`. */
static void add_slopes(const lr_fit *fit, lr_matrix F, double sign,
                       double *sum) {
    for (size_t j = 0; j < F.cols; j++) {
        double slope = sign * fit->theta[j + 1], mean = fit->mean[j];
        for (size_t i = 0; i < F.rows; i++) {
            sum[i] += slope * (LR_AT(F, i, j) - mean);
        }
    }
}

lr_status lr_fit_predict(const lr_fit *fit, lr_matrix features, double *y_hat,
                         lr_error *err) {
    LR_TRY(lr_check_matrix(features, err));
    if (features.cols != fit->cols) {
        return LR_FAIL(err, LR_INVALID, "the fit has %zu features, and not %zu",
                       fit->cols, features.cols);
    }
    for (size_t i = 0; i < features.rows; i++) {
        y_hat[i] = 0.0;
    }
    add_slopes(fit, features, 1.0, y_hat);
    for (size_t i = 0; i < features.rows; i++) {
        y_hat[i] += fit->y_mean;
    }
    return LR_OK;
}

static lr_status find_residuals(const lr_source *rows, lr_fit *fit,
                                lr_arena *work, lr_error *err) {
    size_t n = rows->cols;
    lr_matrix room = lr_new_matrix(work, lr_block_rows(rows->rows, n), n), F;
    LR_TRY(lr_arena_status(work, err));
    for (size_t first = 0; first < rows->rows; first += room.rows) {
        LR_TRY(lr_read_block(rows, first, room, &F, NULL, err));
        for (size_t i = first; i < first + F.rows; i++) {
            fit->residuals[i] = rows->y[i] - fit->y_mean;
        }
        add_slopes(fit, F, -1.0, fit->residuals + first);
    }
    fit->miss = lr_weighted_length(fit->residuals, rows->weights, rows->rows);
    return LR_OK;
}

static lr_status prepare_solve_refine(lr_source rows, lr_fit_options o,
                                      lr_fit *fit, lr_arena *work,
                                      lr_error *err) {
    lr_problem s;
    LR_TRY(lr_prepare_problem(rows, o, &s, work, err));
    LR_TRY(lr_fit_problem(&s, o, fit, work, err));
    bool refine = o.solver == LR_AUTO && fit->ols != NULL;
    LR_TRY(refine ? lr_refine(&s, fit, work, err) : LR_OK);
    bool has_residuals = refine ? fit->ols->low != NULL : !s.compressed;
    return has_residuals ? LR_OK : find_residuals(&rows, fit, work, err);
}

lr_status lr_fit_source(lr_source rows, lr_fit_options o, lr_fit *fit,
                        lr_error *err) {
    *fit = (lr_fit){.rows = rows.rows};
    fit->residuals = lr_new_vector(&fit->arena, fit->rows);
    if (rows.weights != NULL) {
        fit->weights = lr_copy_vector(&fit->arena, rows.weights, fit->rows);
    }
    lr_arena work = {0};
    lr_status status = prepare_solve_refine(rows, o, fit, &work, err);
    lr_arena_free(&work);
    if (status != LR_OK) {
        lr_fit_free(fit);
    }
    return status;
}

lr_status lr_least_squares(lr_matrix features, const double *y,
                           lr_fit_options options, lr_fit *fit, lr_error *err) {
    return lr_fit_source(lr_matrix_source(features, y, options.weights),
                         options, fit, err);
}

void lr_fit_free(lr_fit *fit) {
    lr_arena_free(&fit->arena);
    *fit = (lr_fit){0};
}
