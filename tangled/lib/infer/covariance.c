/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 853027829. */
#include "scores.h"
#include <linreg/vector.h>

const char *lr_errors_name(lr_errors kind) {
    static const char *const names[LR_ERROR_KINDS] = {
        "classical", "hc0", "hc1", "hc2", "hc3", "cluster", "hac", "bootstrap"};
    return kind < LR_ERROR_KINDS ? names[kind] : "unknown";
}

static lr_status find_root(const lr_fit *fit, lr_matrix features,
                           lr_error_options o, lr_covariance *u,
                           lr_arena *arena, lr_arena *work, lr_error *err) {
    if (o.kind == LR_BOOTSTRAP) {
        return lr_bootstrap_root(fit, features, o, u, work, err);
    }
    if (o.kind != LR_CLASSICAL) {
        return lr_sandwich_root(fit, features, o, u, arena, work, err);
    }
    lr_matrix B = fit->ols->basis;
    for (size_t k = 0; k < B.cols; k++) {
        lr_axpy(u->sigma, lr_column(B, k), lr_column(u->root, k), B.rows);
    }
    if (u->diagonal != NULL) {
        lr_axpy(u->sigma, fit->ols->diagonal, u->diagonal, B.rows);
    }
    return LR_OK;
}

lr_status lr_infer_fit(const lr_fit *fit, lr_model *model, lr_matrix features,
                       lr_error_options o, lr_covariance *u, lr_arena *arena,
                       lr_error *err) {
    LR_TRY(lr_settle_error_options(fit, &o, err));
    bool by_scores = fit->ols->diagonal != NULL && o.kind != LR_CLASSICAL;
    LR_TRY(by_scores && (model == NULL || o.kind == LR_BOOTSTRAP)
               ? lr_refuse_absorbed(err)
               : LR_OK);
    lr_matrix B = fit->ols->basis;
    *u = (lr_covariance){.kind = o.kind, .nu = fit->rows - fit->rank};
    u->nu = o.clusters > 0 && u->nu > 0 ? o.clusters - 1 : u->nu;
    u->sigma = lr_sigma_of(fit);
    u->exact = fit->miss <= fit->ols->rounding;
    u->clusters = o.clusters;
    u->lags = o.lags;
    u->draws = o.draws;
    u->root = lr_new_matrix(arena, B.rows, u->nu > 0 ? B.cols : 0);
    u->null = lr_new_vector(arena, B.rows);
    u->diagonal = fit->ols->diagonal ? lr_new_vector(arena, B.rows) : NULL;
    LR_TRY(lr_arena_status(arena, err));
    if (u->nu == 0) {
        return LR_OK;
    }
    lr_arena work = {0};
    lr_status status =
        by_scores ? lr_absorbed_sandwich(model, features, o, u, &work, err)
                  : find_root(fit, features, o, u, arena, &work, err);
    for (size_t j = 0; j < B.rows; j++) {
        u->null[j] = u->sigma * (u->null[j] + fit->ols->null[j]);
    }
    lr_arena_free(&work);
    return status;
}

lr_status lr_infer_with(const lr_fit *fit, lr_matrix features,
                        lr_error_options o, lr_covariance *u, lr_arena *arena,
                        lr_error *err) {
    return lr_infer_fit(fit, NULL, features, o, u, arena, err);
}

lr_status lr_infer(const lr_fit *fit, lr_matrix features, lr_errors kind,
                   lr_covariance *u, lr_arena *arena, lr_error *err) {
    lr_error_options options = {.kind = kind};
    return lr_infer_with(fit, features, options, u, arena, err);
}
