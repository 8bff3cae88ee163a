/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 4190342580. */
#include "cross-validation.h"
#include "../design/inputs.h"
#include "../design/prepare.h"
#include "../fit/solvers.h"
#include <linreg/kernels.h>
#include <math.h>

void lr_add_errors(lr_cv *cv, size_t first, lr_matrix E) {
    double *counted = cv->counted + first;
    for (size_t i = 0; i < E.rows; i++) {
        double weight = cv->weights != NULL ? cv->weights[first + i] : 1.0;
        counted[i] = isnan(LR_AT(E, i, 0)) ? 0.0 : weight;
        cv->v->scored += counted[i] > 0.0 ? 1 : 0;
        cv->v->unscored += counted[i] < weight ? 1 : 0;
    }
    for (size_t k = 0; k < E.cols; k++) {
        double squares = 0.0, absolutes = 0.0;
        for (size_t i = 0; i < E.rows; i++) {
            double e = counted[i] > 0.0 ? LR_AT(E, i, k) : 0.0;
            squares += counted[i] * e * e;
            absolutes += counted[i] * fabs(e);
        }
        cv->v->scores[k].rss += squares;
        cv->v->scores[k].mae += absolutes;
    }
}

lr_status lr_predict_once(const lr_cv *cv, lr_rows training, lr_rows held,
                          lr_matrix Y, lr_arena *work, lr_error *err) {
    (void)work;
    lr_method method = cv->method;
    lr_model model;
    LR_TRY(
        lr_fit_formula(training, &method.formula, method.options, &model, err));
    lr_status status = lr_predict(&model, held, Y.data, err);
    lr_model_free(&model);
    return status;
}

lr_status lr_predict_each_strength(const lr_cv *cv, lr_rows training,
                                   lr_rows held, lr_matrix Y, lr_arena *work,
                                   lr_error *err) {
    return lr_predict_path(cv->method, training, held, cv->v->strengths, Y,
                           work, err);
}

lr_status lr_predict_path(lr_method m, lr_rows training, lr_rows held,
                          const double *strengths, lr_matrix Y, lr_arena *work,
                          lr_error *err) {
    lr_prepared p;
    lr_path path;
    lr_agree_on_intercept(&m.formula, &m.options);
    LR_TRY(lr_prepare(training, &m.formula, &p, work, work, err));
    LR_TRY(lr_source_path(p.source, m.options, strengths, Y.cols, &path, work,
                          err));
    lr_matrix X = lr_new_matrix(work, held.count, p.design.count + 1);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0; i < X.rows; i++) {
        LR_AT(X, i, 0) = 1.0;
    }
    LR_TRY(lr_design_matrix(&p.design, held,
                            lr_block(X, 0, 1, X.rows, X.cols - 1), err));
    lr_multiply(X, path.theta, Y);
    lr_blank_unknown_levels(&p.design, held, Y.data);
    return LR_OK;
}

static lr_status run_fold(lr_cv *cv, lr_folds folds, size_t f, lr_arena *work,
                          lr_error *err) {
    lr_rows training, held;
    LR_TRY(lr_split(cv->rows, folds, f, &training, &held, work, err));
    lr_matrix E = lr_new_matrix(work, held.count, cv->v->count);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(cv->predict(cv, training, held, E, work, err));
    for (size_t i = 0, next = 0; next < held.count; i++) {
        if (lr_fold_of(folds, i) == f) {
            for (size_t k = 0; k < E.cols; k++) {
                LR_AT(E, next, k) = cv->y[i] - LR_AT(E, next, k);
            }
            lr_add_errors(cv, i, lr_block(E, next++, 0, 1, E.cols));
        }
    }
    return LR_OK;
}

lr_status lr_run_fold(lr_cv *cv, lr_folds folds, size_t f, lr_error *err) {
    lr_arena work = {0};
    lr_error cause;
    lr_status status = run_fold(cv, folds, f, &work, &cause);
    lr_arena_free(&work);
    if (status != LR_OK) {
        lr_explain(err, "with fold %zu held out: %s", f + 1, cause.message);
    }
    return status;
}
