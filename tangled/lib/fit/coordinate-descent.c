/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 2445424981. */
#include "coordinate-descent.h"
#include <float.h>
#include <linreg/descent.h>
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

double lr_soft_threshold(double z, double alpha) {
    if (fabs(z) <= alpha) {
        return 0.0;
    }
    return z > 0.0 ? z - alpha : z + alpha;
}

lr_status lr_lasso_start(lr_lasso *s, lr_matrix X, const double *y,
                         lr_arena *work, lr_error *err) {
    *s = (lr_lasso){.X = X, .y = y, .work = work};
    LR_TRY(lr_check_matrix(X, err));
    s->w = lr_new_vector(work, X.cols);
    s->c = lr_new_vector(work, X.cols);
    s->curvature = lr_new_vector(work, X.cols);
    s->A = lr_new_array(work, X.cols, sizeof *s->A);
    s->r = lr_new_vector(work, X.rows);
    s->last_r = lr_new_vector(work, X.rows);
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j < X.cols; j++) {
        const double *x = lr_column(X, j);
        s->curvature[j] = lr_dot(x, x, X.rows) / (double)X.rows;
    }
    lr_lasso_violation(s);
    if (!isfinite(s->slack) || !isfinite(lr_norm(s->curvature, X.cols))) {
        return LR_FAIL(err, LR_INVALID, "a value is missing or too large");
    }
    return LR_OK;
}

static double violation(const lr_lasso *s, size_t j) {
    double w = s->w[j], c = s->c[j] - s->l2 * w;
    double excess = w == 0.0 ? fabs(lr_soft_threshold(c, s->l1))
                             : fabs(c - copysign(s->l1, w));
    return excess > 0.0 ? excess / sqrt(s->curvature[j]) : 0.0;
}

double lr_lasso_violation(lr_lasso *s) {
    size_t m = s->X.rows;
    double root_m = sqrt((double)m), target = lr_norm(s->y, m) / root_m;
    double rounding = 0.0, worst = 0.0;
    memcpy(s->last_r, s->r, m * sizeof *s->r);
    lr_gradient(s->X, s->y, s->w, s->r, s->c);
    for (size_t j = 0; j < s->X.cols; j++) {
        s->c[j] = -s->c[j];
        rounding += 8 * DBL_EPSILON * fabs(s->w[j]) * sqrt(s->curvature[j]);
        worst = fmax(worst, violation(s, j));
    }
    s->slack = 1e-12 * target + rounding;
    lr_axpy(-1.0, s->r, s->last_r, m);
    s->still = lr_norm(s->last_r, m) / root_m <= 1e-9 * target + rounding;
    return worst;
}

bool lr_lasso_satisfies_kkt(lr_lasso *s) {
    double worst = lr_lasso_violation(s);
    return worst <= s->slack;
}

static lr_status need_column(lr_lasso *s, size_t j, lr_error *err) {
    if (s->A[j] == NULL) {
        s->A[j] = lr_new_vector(s->work, s->X.cols);
        LR_TRY(lr_arena_status(s->work, err));
        lr_transpose_times(s->X, lr_column(s->X, j), s->A[j]);
        lr_divide(s->A[j], (double)s->X.rows, s->X.cols);
    }
    return LR_OK;
}

void lr_lasso_move(lr_lasso *s, size_t j, double to) {
    lr_axpy(s->w[j] - to, s->A[j], s->c, s->X.cols);
    s->w[j] = to;
}

lr_status lr_lasso_sweep(lr_lasso *s, lr_error *err) {
    for (size_t j = 0; j < s->X.cols; j++) {
        if (violation(s, j) > s->slack) {
            double a = s->curvature[j], z = s->c[j] + a * s->w[j];
            LR_TRY(need_column(s, j, err));
            lr_lasso_move(s, j, lr_soft_threshold(z, s->l1) / (a + s->l2));
        }
    }
    return LR_OK;
}
