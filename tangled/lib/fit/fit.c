/* Tangled from chapters/05-qr.nw; edit that file. Checksum 499108993. */
#include "solvers.h"
#include <linreg/kernels.h>
#include <linreg/lasso.h>
#include <linreg/vector.h>
#include <math.h>

lr_status lr_refuse_solver(lr_solver solver, lr_error *err) {
    return LR_FAIL(err, LR_SINGULAR,
                   "the %s solver cannot be accurate here, because the columns "
                   "are dependent or nearly so; use the auto solver",
                   lr_solver_name(solver));
}

static lr_status solve(const lr_problem *s, lr_solver asked, lr_fit *fit,
                       lr_arena *work, lr_error *err) {
    if (asked != LR_SVD) {
        fit->solver = asked == LR_AUTO ? LR_QR : asked;
        lr_status status = lr_fit_by_triangle(s, fit, work, err);
        if (status != LR_SINGULAR) {
            return status;
        }
        if (asked != LR_AUTO) {
            return lr_refuse_solver(asked, err);
        }
    }
    fit->solver = LR_SVD;
    LR_TRY(lr_find_rank(s, fit, work, err));
    return lr_fit_reduced(s, fit, work, err);
}

bool lr_is_penalised(lr_fit_options options) {
    return options.penalty != LR_NO_PENALTY && options.strength != 0.0;
}

double lr_l1_ratio_of(lr_fit_options options) {
    if (options.penalty == LR_ELASTIC_NET) {
        return options.l1_ratio;
    }
    return options.penalty == LR_LASSO ? 1.0 : 0.0;
}

double lr_ridge_unit(const lr_problem *s, lr_penalty penalty) {
    return (double)s->Z.rows / (penalty == LR_RIDGE ? s->weight : 1.0);
}

void lr_mark_constants(const lr_problem *s, lr_fit *fit) {
    fit->rank = 0;
    for (size_t j = 0; j <= s->Z.cols; j++) {
        fit->identified[j] = j == 0 || !s->constant[j - 1];
        fit->sensitivity[j] = 0.0;
    }
}

static lr_status dispatch(lr_problem *s, lr_fit_options o, lr_fit *fit,
                          lr_arena *work, lr_error *err) {
    if (o.solver >= LR_COORDINATE_DESCENT || !(o.rate >= 0.0)) {
        return LR_FAIL(err, LR_INVALID, "unknown solver, or a negative rate");
    }
    if (o.penalty > LR_ELASTIC_NET ||
        (o.penalty == LR_NO_PENALTY && o.strength != 0.0)) {
        return LR_FAIL(err, LR_INVALID, "a strength needs a known penalty");
    }
    if (!lr_is_penalised(o)) {
        return o.solver == LR_GD || o.solver == LR_SGD
                   ? lr_fit_by_descent(s, o, 0.0, fit, work, err)
                   : solve(s, o.solver, fit, work, err);
    }
    double l1_ratio = lr_l1_ratio_of(o);
    LR_TRY(lr_check_penalty(o.strength, l1_ratio, err));
    if (l1_ratio == 0.0) {
        o.strength *= lr_ridge_unit(s, o.penalty);
        return lr_fit_ridge(s, o, fit, work, err);
    }
    if (o.solver != LR_AUTO) {
        return LR_FAIL(err, LR_INVALID, "the lasso has its own solver");
    }
    return lr_fit_lasso(s, o.strength, l1_ratio, fit, work, err);
}

lr_status lr_fit_problem(lr_problem *s, lr_fit_options o, lr_fit *fit,
                         lr_arena *work, lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols;
    fit->theta = lr_new_vector(&fit->arena, n + 1);
    fit->identified = lr_new_array(&fit->arena, n + 1, sizeof(bool));
    fit->sensitivity = lr_new_vector(&fit->arena, n + 1);
    fit->mean = lr_copy_vector(&fit->arena, s->mean, n);
    fit->y_mean = s->y_mean;
    double *r = lr_new_vector(work, m);
    LR_TRY(lr_arena_status(&fit->arena, err));
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(dispatch(s, o, fit, work, err));
    fit->solver =
        s->by_gram && fit->solver == LR_QR ? LR_CHOLESKY : fit->solver;
    if (!o.no_intercept) {
        fit->rank += lr_is_penalised(o) ? 0 : 1;
        fit->effective_df += lr_is_penalised(o) ? 1 : 0;
    }

    /* In the standardised problem, no large intercept has to cancel. */
    lr_times(s->Z, fit->theta + 1, r);
    for (size_t i = 0; i < m; i++) {
        r[i] = s->y[i] - r[i];
    }
    for (size_t i = 0; i < m && !s->compressed; i++) {
        fit->residuals[i] = s->root != NULL ? r[i] / s->root[i] : r[i];
    }
    fit->miss = lr_norm(r, m) * sqrt(s->weight / (double)m);
    LR_TRY(lr_finish_basis(s, o, fit, err));
    return lr_restore_units(s, fit->theta, err);
}

static lr_status fit_with(lr_arena *work, const lr_source *source,
                          lr_fit_options o, lr_fit *fit, lr_error *err) {
    fit->rows = source->rows;
    fit->residuals = lr_new_vector(&fit->arena, fit->rows);
    if (source->weights != NULL) {
        fit->weights = lr_copy_vector(&fit->arena, source->weights, fit->rows);
    }
    lr_problem s;
    LR_TRY(lr_prepare_problem(source, o, &s, work, err));
    LR_TRY(lr_fit_problem(&s, o, fit, work, err));
    bool refine = o.solver == LR_AUTO && !lr_is_penalised(o);
    LR_TRY(refine ? lr_refine(source, &s, fit, work, err) : LR_OK);
    if (fit->low == NULL && (refine || s.compressed)) {
        LR_TRY(lr_find_residuals(source, fit, work, err));
    }
    return LR_OK;
}

lr_status lr_fit_source(const lr_source *source, lr_fit_options options,
                        lr_fit *fit, lr_error *err) {
    lr_arena work = {0};
    *fit = (lr_fit){0};
    lr_status status = fit_with(&work, source, options, fit, err);
    lr_arena_free(&work);
    if (status != LR_OK) {
        lr_fit_free(fit);
    }
    return status;
}

lr_status lr_least_squares(lr_matrix features, const double *y,
                           lr_fit_options options, lr_fit *fit, lr_error *err) {
    lr_source source = lr_matrix_source(features, y, options.weights);
    return lr_fit_source(&source, options, fit, err);
}

void lr_fit_free(lr_fit *fit) {
    lr_arena_free(&fit->arena);
    *fit = (lr_fit){0};
}

const char *lr_solver_name(lr_solver solver) {
    static const char *const names[] = {"auto", "cholesky", "qr", "svd",
                                        "gd", "sgd", "sweeps"};
    return solver <= LR_COORDINATE_DESCENT ? names[solver] : "unknown";
}
