/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 4147111764. */
#include "cross-validation.h"
#include <math.h>

static lr_status choose_and_predict(const lr_cv *cv, lr_rows training,
                                    lr_rows held, lr_matrix Y, lr_arena *work,
                                    lr_error *err) {
    lr_method method = cv->method;
    method.progress = NULL;
    for (size_t i = 0; i < Y.rows; i++) {
        Y.data[i] = NAN;
    }
    lr_validation inner;
    LR_TRY(lr_search_penalty(training, method, *cv->search, &inner, work, err));
    if (inner.scored > 0) {
        const double *best = &inner.strengths[inner.best];
        LR_TRY(lr_predict_path(method, training, held, best, Y, work, err));
    }
    return LR_OK;
}

lr_status lr_nested_cross_validate(lr_rows rows, lr_method method,
                                   lr_folds outer, lr_search search,
                                   lr_validation *v, lr_arena *arena,
                                   lr_error *err) {
    lr_cv cv = {rows, method, choose_and_predict, &search, .v = v};
    return lr_run_cv(cv, outer, &(double){0.0}, 1, arena, err);
}
