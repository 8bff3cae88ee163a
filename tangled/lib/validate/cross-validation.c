/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 2128053082. */
#include "../design/prepare.h"
#include "../fit/solvers.h"
#include "leave-one-out.h"
#include <linreg/lasso.h>
#include <string.h>

static lr_status space_strengths(lr_cv *pool, lr_error *err) {
    lr_method m = pool->method;
    lr_arena work = {0};
    lr_prepared p;
    lr_status status =
        lr_prepare(pool->rows, &m.formula, &p, &work, &work, err);
    if (status == LR_OK) {
        status = lr_path_strengths(p.source, m.options, pool->v->strengths,
                                   pool->v->count, err);
    }
    lr_arena_free(&work);
    return status;
}

static void finish_scores(const lr_cv *pool) {
    lr_validation *v = pool->v;
    size_t m = pool->rows.count;
    double total = 0.0;
    for (size_t i = 0; i < m; i++) {
        total += pool->counted[i];
    }
    double tss = lr_score_weighted(pool->y, pool->y, pool->counted, m).tss;
    for (size_t k = 0; k < v->count; k++) {
        lr_score sums = v->scores[k];
        v->scores[k] = lr_score_sums(sums.rss, tss, sums.mae, total);
        v->best = sums.rss < v->scores[v->best].rss ? k : v->best;
    }
}

static lr_status validate(lr_cv *pool, lr_folds folds, lr_arena *work,
                          lr_error *err) {
    lr_method m = pool->method;
    lr_rows present;
    LR_TRY(
        lr_weighted_rows(pool->rows, m.formula.weights, &present, work, err));
    bool path = pool->predict == lr_predict_each_strength;
    bool quick = folds.fold == NULL && !folds.forward && pool->search == NULL;
    if (folds.fold == NULL) {
        pool->rows = present;
        folds.count = present.count;
    }
    pool->counted = lr_new_vector(work, pool->rows.count);
    LR_TRY(lr_gather(pool->rows, m.formula.response, &pool->y, work, err));
    LR_TRY(lr_gather(pool->rows, m.formula.weights, &pool->weights, work, err));
    for (size_t k = 0; k < pool->v->count && pool->spaced; k++) {
        LR_TRY(lr_check_penalty(pool->v->strengths[k], 0.0, err));
        quick &= !path || pool->v->strengths[k] > 0.0;
    }
    m.options.strength = path ? 1.0 : m.options.strength;
    if (quick && present.count > 1 && lr_has_fast_leave_one_out(present, m)) {
        return lr_is_penalised(m.options)
                   ? lr_leave_one_out_of_ridge(pool, work, err)
                   : lr_leave_one_out(pool, work, err);
    }
    LR_TRY(pool->spaced ? LR_OK : space_strengths(pool, err));
    for (size_t f = folds.forward ? 1 : 0; f < folds.count; f++) {
        LR_TRY(lr_run_fold(pool, folds, f, err));
        if (m.progress != NULL) {
            m.progress(f + 1, folds.count);
        }
    }
    return LR_OK;
}

lr_status lr_run_cv(lr_cv pool, lr_folds folds, const double *strengths,
                    size_t count, lr_arena *arena, lr_error *err) {
    lr_agree_on_intercept(&pool.method.formula, &pool.method.options);
    *pool.v = (lr_validation){.count = count};
    pool.v->strengths = lr_new_vector(arena, count);
    pool.v->scores = lr_new_array(arena, count, sizeof(lr_score));
    LR_TRY(lr_arena_status(arena, err));
    pool.spaced = strengths != NULL;
    if (pool.spaced) {
        memcpy(pool.v->strengths, strengths, count * sizeof *strengths);
    }
    lr_arena work = {0};
    lr_status status = validate(&pool, folds, &work, err);
    if (status == LR_OK) {
        finish_scores(&pool);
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
    lr_cv pool = {rows, method, lr_predict_once, .v = v};
    LR_TRY(lr_run_cv(pool, folds, &method.options.strength, 1, arena, err));
    return lr_require_scores(v, err);
}
