/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1328547130. */
#include "cross-validation.h"
#include <math.h>

/* Returns the weight of the rows that could be predicted. */
static double count_rows(lr_cv *cv, const size_t *places, lr_matrix E) {
    double total = 0.0;
    for (size_t i = 0; i < E.rows; i++) {
        double weight = cv->weights != NULL ? cv->weights[places[i]] : 1.0;
        double counted = isnan(LR_AT(E, i, 0)) ? 0.0 : weight;
        cv->v->scored += counted > 0.0 ? 1 : 0;
        cv->v->unscored += counted < weight ? 1 : 0;
        cv->counted[places[i]] = counted;
        total += counted;
    }
    return total;
}

/* The folds' MSEs are compared with their running mean, as in Welford's method.
 * Until the end, `errors` holds the weighted sums of squared deviations. */
void lr_add_errors(lr_cv *cv, const size_t *places, lr_matrix E) {
    double weight = count_rows(cv, places, E), before = cv->total;
    if (weight == 0.0) {
        return;
    }
    cv->total += weight;
    cv->folds++;
    double own = 1.0 / weight, others = before > 0.0 ? 1.0 / before : 0.0;
    double share = weight * (before / cv->total), scale = 1.0 / cv->unit;
    for (size_t k = 0; k < E.cols; k++) {
        lr_score *sums = &cv->v->scores[k];
        double squares = 0.0;
        for (size_t i = 0; i < E.rows; i++) {
            double counted = cv->counted[places[i]];
            double e = counted > 0.0 ? LR_AT(E, i, k) : 0.0;
            squares += counted * e * e;
            sums->mae += counted * fabs(e);
        }
        double deviation = (squares * own - sums->rss * others) * scale;
        cv->v->errors[k] += share * deviation * deviation;
        sums->rss += squares;
    }
}

lr_status lr_predict_once(const lr_cv *cv, lr_rows training, lr_rows held,
                          lr_matrix Y, lr_arena *work, lr_error *err) {
    (void)work;
    lr_method method = cv->method;
    lr_model model;
    LR_TRY(lr_fit_for_prediction(training, &method.formula, method.options,
                                 &model, err));
    lr_status status = lr_predict(&model, held, Y.data, err);
    lr_model_free(&model);
    return status;
}

static lr_status run_fold(lr_cv *cv, lr_folds folds, size_t f, lr_arena *work,
                          lr_error *err) {
    lr_rows training, held;
    LR_TRY(lr_split(cv->rows, folds, f, &training, &held, work, err));
    lr_matrix E = lr_new_matrix(work, held.count, cv->v->count);
    size_t *places = lr_new_array(work, held.count, sizeof *places);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0, next = 0; next < held.count; i++) {
        places[next] = i;
        next += lr_fold_of(folds, i) == f ? 1 : 0;
    }
    LR_TRY(cv->predict(cv, training, held, E, work, err));
    for (size_t k = 0; k < E.cols; k++) {
        for (size_t i = 0; i < E.rows; i++) {
            LR_AT(E, i, k) = cv->y[places[i]] - LR_AT(E, i, k);
        }
    }
    lr_add_errors(cv, places, E);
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
