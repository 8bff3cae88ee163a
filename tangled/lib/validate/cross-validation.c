/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 460612939. */
#include "../fit/path.h"
#include "leave-one-out.h"
#include <linreg/lasso.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static lr_status space_strengths(lr_cv *cv, lr_error *err) {
    lr_method m = cv->method;
    lr_arena work = {0};
    lr_training t;
    lr_status status =
        lr_prepare_training(cv->shared, cv->rows, m, true, &t, &work, err);
    if (status == LR_OK) {
        status = lr_space_strengths(&t.s, m.options, cv->v->strengths,
                                    cv->v->count, &work, err);
    }
    lr_arena_free(&work);
    return status;
}

void lr_mark_choices(lr_validation *v) {
    v->best = 0;
    for (size_t k = 0; k < v->count; k++) {
        v->best = v->scores[k].rss < v->scores[v->best].rss ? k : v->best;
    }
    double limit = v->scores[v->best].mse + v->errors[v->best];
    v->simplest = v->best;
    for (size_t k = 0; k < v->count; k++) {
        double more = v->strengths[k] - v->strengths[v->simplest];
        bool simpler = v->sizes ? more < 0.0 : more > 0.0;
        v->simplest = simpler && v->scores[k].mse <= limit ? k : v->simplest;
    }
}

static void finish_scores(const lr_cv *cv) {
    lr_validation *v = cv->v;
    size_t m = cv->rows.count;
    double tss = lr_score_weighted(cv->y, cv->y, cv->counted, m).tss;
    double spare = cv->folds > 1 ? (double)(cv->folds - 1) : (double)NAN;
    for (size_t k = 0; k < v->count; k++) {
        lr_score sums = v->scores[k];
        v->scores[k] = lr_score_sums(sums.rss, tss, sums.mae, cv->total);
        v->errors[k] = cv->unit * sqrt(v->errors[k] / cv->total / spare);
    }
    lr_mark_choices(v);
}

static lr_status run_folds(lr_cv *cv, lr_folds folds, lr_error *err) {
    for (size_t f = folds.forward ? 1 : 0; f < folds.count; f++) {
        LR_TRY(lr_run_fold(cv, folds, f, err));
        if (cv->method.progress != NULL) {
            cv->method.progress(f + 1, folds.count);
        }
    }
    return LR_OK;
}

static lr_status validate(lr_cv *cv, lr_folds folds, lr_arena *work,
                          lr_error *err) {
    lr_method m = cv->method;
    lr_rows present;
    LR_TRY(
        lr_weighted_rows(cv->rows, m.formula.weights, &present, work, err));
    bool path = cv->predict == lr_predict_each_strength;
    bool quick = folds.fold == NULL && !folds.forward && cv->search == NULL;
    if (folds.fold == NULL) {
        cv->rows = present;
        folds.count = present.count;
    }
    cv->counted = lr_new_vector(work, cv->rows.count);
    LR_TRY(lr_gather_response(cv->rows, &m.formula, &cv->y, work, err));
    LR_TRY(lr_gather(cv->rows, m.formula.weights, &cv->weights, work, err));
    cv->unit = fmax(pow(lr_norm(cv->y, cv->rows.count), 2), 1e-300);
    for (size_t k = 0; k < cv->v->count && cv->spaced; k++) {
        LR_TRY(lr_check_penalty(cv->v->strengths[k], 0.0, err));
        quick &= !path || cv->v->strengths[k] > 0.0;
    }
    bool searched = path || (cv->search && m.options.penalty != LR_NO_PENALTY);
    if (searched && cv->shared == NULL && present.count == cv->rows.count) {
        LR_TRY(lr_share_design(present, &m.formula, &cv->shared, work, err));
    }
    m.options.strength = path ? 1.0 : m.options.strength;
    if (quick && present.count > 1 && lr_has_fast_leave_one_out(present, m)) {
        return lr_is_penalised(m.options)
                   ? lr_leave_one_out_of_ridge(cv, work, err)
                   : lr_leave_one_out(cv, work, err);
    }
    LR_TRY(cv->spaced ? LR_OK : space_strengths(cv, err));
    return run_folds(cv, folds, err);
}

lr_status lr_run_cv(lr_cv cv, lr_folds folds, const double *strengths,
                    size_t count, lr_arena *arena, lr_error *err) {
    lr_agree_on_intercept(&cv.method.formula, &cv.method.options);
    *cv.v = (lr_validation){.count = count};
    cv.v->errors = lr_new_vector(arena, count);
    cv.v->strengths = lr_new_vector(arena, count);
    cv.v->scores = lr_new_array(arena, count, sizeof(lr_score));
    LR_TRY(lr_arena_status(arena, err));
    cv.arena = arena;
    cv.spaced = strengths != NULL;
    if (cv.spaced) {
        memcpy(cv.v->strengths, strengths, count * sizeof *strengths);
    }
    lr_arena work = {0};
    lr_status status = validate(&cv, folds, &work, err);
    if (status == LR_OK) {
        finish_scores(&cv);
    }
    lr_arena_free(&work);
    return status;
}

lr_status lr_require_scores(const lr_validation *v, lr_error *err) {
    if (v->scored == 0) {
        return LR_FAIL(err, LR_INVALID,
                       "no held-out row can be predicted, because each has a "
                       "level that the other folds lack");
    }
    return LR_OK;
}

lr_status lr_cross_validate(lr_rows rows, lr_method method, lr_folds folds,
                            lr_validation *v, lr_arena *arena, lr_error *err) {
    lr_cv cv = {rows, method, lr_predict_once, .v = v};
    LR_TRY(lr_run_cv(cv, folds, &method.options.strength, 1, arena, err));
    return lr_require_scores(v, err);
}
