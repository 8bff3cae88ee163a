/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1581735214. */
#include "residuals.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

#define BLOCK 256

lr_status lr_coordinates(const lr_fit *fit, lr_matrix features, lr_matrix *Q,
                         lr_arena *arena, lr_error *err) {
    size_t m = features.rows, p = features.cols + 1;
    LR_TRY(lr_check_matrix(features, err));
    if (fit->ols == NULL || fit->cols + 1 != p || fit->rows != m) {
        return LR_FAIL(err, LR_INVALID,
                       "this needs a fit with no penalty, and its own rows");
    }
    LR_TRY(fit->ols->diagonal != NULL ? lr_refuse_absorbed(err) : LR_OK);
    lr_matrix room = lr_new_matrix(arena, BLOCK, p);
    *Q = lr_new_matrix(arena, m, fit->ols->basis.cols);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t first = 0; first < m; first += BLOCK) {
        size_t count = m - first < BLOCK ? m - first : BLOCK;
        lr_matrix X = lr_block(room, 0, 0, count, p);
        for (size_t i = 0; i < count; i++) {
            LR_AT(X, i, 0) = fit->weights ? sqrt(fit->weights[first + i]) : 1.0;
        }
        for (size_t j = 1; j < p; j++) {
            for (size_t i = 0; i < count; i++) {
                double x = LR_AT(features, first + i, j - 1) - fit->mean[j - 1];
                LR_AT(X, i, j) = LR_AT(X, i, 0) * x;
            }
        }
        lr_multiply(X, fit->ols->basis, lr_block(*Q, first, 0, count, Q->cols));
    }

    /* The means were rounded, which leaves a trace of the intercept's axis. */
    for (size_t k = 1; k < Q->cols && LR_AT(fit->ols->basis, 0, 0) != 0.0;
         k++) {
        double *q = lr_column(*Q, k);
        lr_axpy(-lr_dot(Q->data, q, m), Q->data, q, m);
    }
    return LR_OK;
}

void lr_leverages(lr_matrix Q, double *h) {
    memset(h, 0, Q.rows * sizeof *h);
    for (size_t k = 0; k < Q.cols; k++) {
        for (size_t i = 0; i < Q.rows; i++) {
            h[i] += LR_AT(Q, i, k) * LR_AT(Q, i, k);
        }
    }
}

double lr_leverage_margin(const lr_fit *fit) {
    double rounding = 0.0;
    for (size_t j = 1; j < fit->ols->basis.rows; j++) {
        double sensitivity = fit->identified[j] ? fit->sensitivity[j] : 0.0;
        double power = fit->solver == LR_CHOLESKY ? 2.0 : 1.0;
        rounding += DBL_EPSILON * pow(sensitivity, power);
    }
    return fmin(0.5, 1e-5 + 1e7 * rounding);
}
