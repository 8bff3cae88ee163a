/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1903272000. */
#include "cross-validation.h"
#include <math.h>

#define MOST_EXTENSIONS 8

static bool may_gain(const lr_validation *v, size_t end, size_t inside) {
    lr_score last = v->scores[end];
    double fall = v->scores[inside].rss - last.rss;
    double ratio = v->strengths[inside] / v->strengths[end];
    double to_come = fall / (fmax(ratio, 1.0 / ratio) - 1.0);
    double best = v->scores[v->best].rss;
    return best > 1e-26 * last.tss && last.rss - 2.0 * to_come < 0.999 * best;
}

/* The strengths of `strong` are all above those of `weak`. */
static lr_status join(lr_validation strong, lr_validation weak,
                      lr_validation *v, lr_arena *arena, lr_error *err) {
    *v = strong;
    v->count += weak.count;
    v->strengths = lr_new_vector(arena, v->count);
    v->scores = lr_new_array(arena, v->count, sizeof(lr_score));
    v->errors = lr_new_vector(arena, v->count);
    size_t p = strong.theta.rows == weak.theta.rows ? weak.theta.rows : 0;
    v->theta = lr_new_matrix(arena, p, p > 0 ? v->count : 0);
    LR_TRY(lr_arena_status(arena, err));
    if (p > 0) {
        lr_copy(strong.theta, v->theta);
        lr_copy(weak.theta, lr_block(v->theta, 0, strong.count, p, weak.count));
    }
    for (size_t k = 0; k < v->count; k++) {
        const lr_validation *part = k < strong.count ? &strong : &weak;
        size_t place = k < strong.count ? k : k - strong.count;
        v->strengths[k] = part->strengths[place];
        v->scores[k] = part->scores[place];
        v->errors[k] = part->errors[place];
    }
    lr_mark_choices(v);
    return LR_OK;
}

/* Adds `count` strengths beyond one end, at the same ratio. */
static lr_status extend(lr_cv cv, lr_folds folds, bool weaker, size_t count,
                        lr_arena *arena, lr_error *err) {
    lr_validation *v = cv.v, more;
    double *strengths = lr_new_vector(arena, count);
    LR_TRY(lr_arena_status(arena, err));
    double ratio = v->strengths[1] / v->strengths[0];
    for (size_t k = 0; k < count; k++) {
        double place = (double)k + (weaker ? (double)v->count : -(double)count);
        strengths[k] = v->strengths[0] * pow(ratio, place);
    }
    cv.v = &more;
    LR_TRY(lr_run_cv(cv, folds, strengths, count, arena, err));
    return weaker ? join(*v, more, v, arena, err)
                  : join(more, *v, v, arena, err);
}

static lr_status choose(lr_cv cv, lr_folds folds, const double *strengths,
                        size_t count, lr_arena *arena, lr_error *err) {
    if (cv.method.options.penalty == LR_NO_PENALTY || count == 0) {
        return LR_FAIL(err, LR_INVALID, "there is no penalty to choose");
    }
    const lr_validation *v = cv.v;
    cv.predict = lr_predict_each_strength;
    LR_TRY(lr_run_cv(cv, folds, strengths, count, arena, err));
    size_t tenth = (count + 9) / 10, half = (count + 1) / 2;
    for (int k = 0; k < MOST_EXTENSIONS && !strengths && count > 1; k++) {
        size_t last = v->count - 1;
        bool weaker = may_gain(v, last, last - tenth);
        if (!weaker && !may_gain(v, 0, tenth)) {
            break;
        }
        LR_TRY(extend(cv, folds, weaker, half, arena, err));
    }
    return LR_OK;
}

lr_status lr_choose_penalty(lr_rows rows, lr_method method, lr_folds folds,
                            const double *strengths, size_t count,
                            lr_validation *v, lr_arena *arena, lr_error *err) {
    lr_cv cv = {rows, method, .v = v};
    LR_TRY(choose(cv, folds, strengths, count, arena, err));
    return lr_require_scores(v, err);
}

lr_status lr_search_penalty(const lr_cv *cv, lr_folds folds, lr_choice *choice,
                            lr_arena *arena, lr_error *err) {
    lr_validation *v = &choice->curve;
    lr_cv inner = {cv->rows, cv->method, .shared = cv->shared, .v = v};
    LR_TRY(choose(inner, folds, NULL, cv->search->strengths, arena, err));
    choice->method.options.strength =
        v->strengths[cv->search->one_se ? v->simplest : v->best];
    return LR_OK;
}
