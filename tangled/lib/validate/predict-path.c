/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 678796979. */
#include "../design/inputs.h"
#include "../fit/gram-spectrum.h"
#include "../fit/screening.h"
#include "cross-validation.h"
#include <linreg/kernels.h>
#include <string.h>

static lr_status predict_by_ridge(const lr_problem *s, lr_fit_options o,
                                  const double *strengths, lr_matrix H,
                                  lr_matrix Y, lr_arena *work, lr_error *err) {
    lr_spectrum axes;
    LR_TRY(lr_quick_spectrum(s, !o.no_intercept, &H, &axes, work, err));
    lr_matrix slopes = lr_new_matrix(work, axes.count, Y.cols);
    LR_TRY(lr_arena_status(work, err));
    for (size_t t = 0; t < Y.cols; t++) {
        double lambda = strengths[t] * lr_ridge_unit(s, o.penalty);
        for (size_t k = 0; k < axes.count; k++) {
            double sigma = axes.sigma[k];
            LR_AT(slopes, k, t) = axes.uty[k] / (sigma + lambda / sigma);
        }
    }
    lr_multiply(axes.V, slopes, Y);
    return LR_OK;
}

static lr_status predict_by_lasso(const lr_problem *s, lr_fit_options o,
                                  const double *strengths, lr_matrix H,
                                  lr_matrix Y, lr_arena *work, lr_error *err) {
    lr_sparse_path path;
    LR_TRY(lr_follow_sparse_path(s->Z, s->y, strengths, Y.cols,
                                 lr_l1_ratio_of(o), &path, work, err));
    lr_matrix used = lr_new_matrix(work, H.rows, path.W.rows);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < used.cols; k++) {
        memcpy(lr_column(used, k), lr_column(H, path.columns[k]),
               H.rows * sizeof(double));
    }
    lr_multiply(used, path.W, Y);
    return LR_OK;
}

lr_status lr_predict_each_strength(const lr_cv *cv, lr_rows training,
                                   lr_rows held, lr_matrix Y, lr_arena *work,
                                   lr_error *err) {
    lr_training t;
    const lr_problem *s = &t.s;
    lr_fit_options o = cv->method.options;
    LR_TRY(lr_prepare_training(cv->shared, training, cv->method, true, &t, work,
                               err));
    lr_matrix H = lr_new_matrix(work, held.count, s->Z.cols);
    double *blank = lr_new_vector(work, held.count); /* 0, or NaN */
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_held_matrix(&t, held, H, work, err));
    if (t.shared == NULL) {
        lr_blank_unknown_levels(&t.p.design, held, blank);
    }
    for (size_t j = 0; j < H.cols; j++) {
        double *h = lr_column(H, j);
        for (size_t i = 0; i < H.rows; i++) {
            blank[i] += 0.0 * h[i];
            h[i] = s->constant[j]
                       ? 0.0
                       : (h[i] - s->mean[j] - s->mean_low[j]) / s->scale[j];
        }
    }
    LR_TRY((lr_l1_ratio_of(o) == 0.0 ? predict_by_ridge : predict_by_lasso)(
        s, o, cv->v->strengths, H, Y, work, err));
    for (size_t k = 0; k < Y.cols; k++) {
        for (size_t i = 0; i < Y.rows; i++) {
            LR_AT(Y, i, k) += s->y_mean + blank[i];
        }
    }
    return LR_OK;
}
