/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 2333282462. */
#include "semismooth-newton.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

#define MOST_NEWTON_STEPS 100
#define MOST_POLISHES 10

lr_status lr_start_dual(lr_dual *p, lr_matrix X, const lr_lasso *part,
                        lr_error *err) {
    lr_arena *work = part->work;
    size_t m = X.rows, n = X.cols;
    p->entered = lr_new_matrix(work, m, m);
    p->left = lr_new_matrix(work, m, m);
    p->R = lr_new_matrix(work, m, m);
    p->batch = lr_new_matrix(work, 120, m);
    p->counted = lr_new_array(work, n, sizeof(bool));
    p->F = lr_new_vector(work, m);
    p->d = lr_new_vector(work, m);
    p->e = lr_new_vector(work, n);
    p->g = lr_new_vector(work, n);
    LR_TRY(lr_lasso_start(&p->s, X, part->y, work, err));
    memcpy(p->s.r, part->r, m * sizeof(double));
    lr_transpose_times(X, p->s.r, p->s.c);
    lr_divide(p->s.c, (double)m, n);
    return LR_OK;
}

static void add_changed_columns(lr_dual *p, bool active, lr_matrix sum) {
    lr_matrix X = p->s.X;
    for (size_t j = 0, count = 0; j < X.cols; j++) {
        if ((p->s.w[j] != 0.0) == active && p->counted[j] != active) {
            p->counted[j] = active;
            lr_transpose(lr_block(X, 0, j, X.rows, 1),
                         lr_block(p->batch, count++, 0, 1, X.rows));
        }
        if (count == p->batch.rows || (count > 0 && j + 1 == X.cols)) {
            lr_add_gram(lr_block(p->batch, 0, 0, count, X.rows), sum);
            count = 0;
        }
    }
}

static bool factor_hessian(lr_dual *p) {
    add_changed_columns(p, true, p->entered);
    add_changed_columns(p, false, p->left);
    double unit = 1.0 / ((double)p->R.rows * p->s.l2);
    for (size_t k = 0; k < p->R.cols; k++) {
        for (size_t i = 0; i <= k; i++) {
            double K = LR_AT(p->entered, i, k) - LR_AT(p->left, i, k);
            LR_AT(p->R, i, k) = K * unit;
        }
        LR_AT(p->R, k, k) += 1.0;
    }
    return lr_cholesky(p->R, NULL) == LR_OK;
}

/* Solves H d = F, and sets e to the change that d would make in c. */
static void solve_by_hessian(lr_dual *p) {
    lr_matrix X = p->s.X;
    memcpy(p->d, p->F, X.rows * sizeof(double));
    lr_forward_substitute(p->R, p->d);
    lr_back_substitute(p->R, p->d);
    lr_transpose_times(X, p->d, p->e);
    lr_divide(p->e, (double)X.rows, X.cols);
}

/* Sets w from c, and says whether any sign changed. */
static bool threshold_all(lr_lasso *s) {
    bool changed = false;
    for (size_t j = 0; j < s->X.cols; j++) {
        double w = lr_soft_threshold(s->c[j], s->l1) / s->l2;
        changed |= (w > 0.0) != (s->w[j] > 0.0) || (w < 0.0) != (s->w[j] < 0.0);
        s->w[j] = w;
    }
    return changed;
}

/* How much the slope of psi along d grows over the fraction t of a step. */
static double rise_in_slope(const lr_dual *p, double t) {
    const lr_lasso *s = &p->s;
    double sum = 0.0, m = (double)s->X.rows;
    for (size_t j = 0; j < s->X.cols; j++) {
        double to = lr_soft_threshold(s->c[j] + t * p->e[j], s->l1);
        sum += p->e[j] * (to - s->l2 * s->w[j]);
    }
    return t * lr_dot(p->d, p->d, s->X.rows) + m * sum / s->l2;
}

static bool find_active_set(lr_dual *p) {
    lr_lasso *s = &p->s;
    size_t m = s->X.rows;
    threshold_all(s);
    for (int steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
        if (!factor_hessian(p)) {
            return false;
        }
        lr_times(s->X, s->w, p->F);
        for (size_t i = 0; i < m; i++) {
            p->F[i] = s->y[i] - s->r[i] - p->F[i];
        }
        solve_by_hessian(p);
        double t = 1.0, fall = lr_dot(p->d, p->F, m);
        while (t > 1e-12 && rise_in_slope(p, t) > 1.1 * fall) {
            t /= 2.0;
        }
        lr_axpy(t, p->d, s->r, m);
        lr_axpy(t, p->e, s->c, s->X.cols);
        if (!threshold_all(s) && (t == 1.0 || t <= 1e-12)) {
            break;
        }
    }
    return isfinite(lr_dot(s->w, s->w, s->X.cols));
}

static void polish_slopes(lr_dual *p) {
    lr_lasso *s = &p->s;
    for (size_t j = 0; j < s->X.cols; j++) {
        double w = s->w[j];
        p->g[j] = w != 0.0 ? s->c[j] - s->l2 * w - copysign(s->l1, w) : 0.0;
    }
    lr_times(s->X, p->g, p->F);
    solve_by_hessian(p);
    for (size_t j = 0; j < s->X.cols; j++) {
        double w = s->w[j], to = w + (p->g[j] - p->e[j] / s->l2) / s->l2;
        bool same_sign = w > 0.0 ? to > 0.0 : w < 0.0 && to < 0.0;
        s->w[j] = same_sign && isfinite(to) ? to : 0.0;
    }
}

bool lr_solve_dual(lr_dual *p, double l1, double l2) {
    lr_lasso *s = &p->s;
    s->l1 = l1;
    s->l2 = l2;
    s->delicate = false;
    for (size_t j = 0; j < s->X.cols; j++) {
        s->delicate |= l2 < 1e-4 * s->curvature[j];
    }
    if (!find_active_set(p)) {
        return false;
    }
    for (int round = 0; round < MOST_POLISHES; round++) {
        bool met = lr_lasso_satisfies_kkt(s);
        if (met && (!s->delicate || (round > 0 && s->still))) {
            return true;
        }
        polish_slopes(p);
    }
    return false;
}
