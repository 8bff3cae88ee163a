/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 4239902212. */
#include "coordinate-descent.h"
#include <linreg/descent.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

#define MOST_ROUNDS 1000

double lr_alpha_max(lr_matrix X, const double *y) {
    double largest = 0.0;
    for (size_t j = 0; j < X.cols; j++) {
        largest = fmax(largest, fabs(lr_dot(lr_column(X, j), y, X.rows)));
    }
    return largest / (double)X.rows;
}

lr_status lr_lasso_solve(lr_lasso *s, lr_error *err) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        bool met = lr_lasso_satisfies_kkt(s);
        if (met && (!s->delicate || (round > 0 && s->still))) {
            return LR_OK;
        }
        LR_TRY(lr_lasso_sweep(s, err));
        LR_TRY(lr_lasso_solve_active(s, err));
    }
    return LR_FAIL(err, LR_NO_CONVERGENCE,
                   "the lasso did not converge, because columns are nearly "
                   "dependent; use a larger penalty, or an L1 ratio below 1");
}

static lr_status by_warm_starts(lr_matrix X, const double *y,
                                const double *alphas, double l1_ratio,
                                lr_matrix W, lr_arena *work, lr_error *err) {
    lr_lasso s;
    LR_TRY(lr_lasso_start(&s, X, y, work, err));
    double reached = lr_alpha_max(X, y);
    for (size_t k = 0; k < W.cols; k++) {
        double l1 = alphas[k] * l1_ratio;
        s.l2 = alphas[k] * (1.0 - l1_ratio);
        do {
            bool gradual = l1 > 0.0 && reached > s.slack;
            s.l1 = reached = gradual ? fmax(l1, reached / 2.0) : l1;
            LR_TRY(lr_lasso_solve(&s, err));
        } while (reached > l1);
        memcpy(lr_column(W, k), s.w, X.cols * sizeof *s.w);
    }
    return LR_OK;
}

lr_status lr_lasso_path(lr_matrix X, const double *y, const double *alphas,
                        double l1_ratio, lr_matrix W, lr_error *err) {
    for (size_t k = 0; k < W.cols; k++) {
        LR_TRY(lr_check_penalty(alphas[k], l1_ratio, err));
    }
    lr_arena work = {0};
    lr_status status = by_warm_starts(X, y, alphas, l1_ratio, W, &work, err);
    lr_arena_free(&work);
    return status;
}

lr_status lr_check_penalty(double strength, double l1_ratio, lr_error *err) {
    if (!(strength >= 0.0 && isfinite(strength))) {
        return LR_FAIL(err, LR_INVALID, "a penalty must be 0 or more");
    }
    if (!(l1_ratio >= 0.0 && l1_ratio <= 1.0)) {
        return LR_FAIL(err, LR_INVALID, "the L1 ratio must be from 0 to 1");
    }
    return LR_OK;
}

double lr_lasso_duality_gap(lr_matrix X, const double *y, const double *w,
                            double alpha, double *r, double *g) {
    double J = lr_gradient(X, y, w, r, g), penalty = 0.0, largest = alpha;
    for (size_t j = 0; j < X.cols; j++) {
        penalty += alpha * fabs(w[j]);
        largest = fmax(largest, fabs(g[j]));
    }
    double phi = largest > 0.0 ? alpha / largest : 1.0;
    double ry = lr_dot(r, y, X.rows) / (double)X.rows;
    return J + penalty - (phi * ry - phi * phi * J);
}
