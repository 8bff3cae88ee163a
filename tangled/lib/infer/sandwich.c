/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 535470004. */
#include "roots.h"
#include <linreg/kernels.h>
#include <linreg/solve.h>

double lr_adjusted_residual(double r, double one_minus_h, lr_errors kind,
                            size_t m, size_t nu) {
    switch (kind) {
    case LR_HC1:
    case LR_HAC:
        return r * sqrt((double)m / (double)nu);
    case LR_HC2:
        return r / sqrt(one_minus_h);
    case LR_HC3:
        return r / one_minus_h;
    default:
        return r;
    }
}

static void add_clusters(lr_matrix S, lr_error_options o, lr_matrix sums) {
    double G = (double)o.clusters, m = (double)S.rows, p = (double)S.cols;
    double scale = sqrt(G / (G - 1) * (m - 1) / (m - p));
    for (size_t k = 0; k < S.cols; k++) {
        for (size_t i = 0; i < S.rows; i++) {
            LR_AT(sums, o.cluster[i], k) += scale * LR_AT(S, i, k);
        }
    }
}

static void add_windows(lr_matrix S, lr_error_options o, lr_matrix sums) {
    size_t width = o.lags + 1;
    for (size_t k = 0; k < S.cols; k++) {
        double sum = 0.0;
        for (size_t i = 0; i < S.rows + o.lags; i++) {
            sum += i < S.rows ? LR_AT(S, i, k) : 0.0;
            sum -= i >= width ? LR_AT(S, i - width, k) : 0.0;
            LR_AT(sums, i, k) = sum / sqrt((double)width);
        }
    }
}

static lr_status add_up_dependent_rows(lr_error_options o, lr_matrix *S,
                                       lr_arena *work, lr_error *err) {
    if (o.clusters == 0 && o.lags == 0) {
        return LR_OK;
    }
    size_t count = o.lags > 0 ? S->rows + o.lags : o.clusters, p = S->cols;
    lr_matrix sums = lr_new_matrix(work, count > p ? count : p, p);
    LR_TRY(lr_arena_status(work, err));
    (o.lags > 0 ? add_windows : add_clusters)(*S, o, sums);
    *S = sums;
    return LR_OK;
}

lr_status lr_root_of_gram(lr_matrix S, lr_matrix *L, lr_arena *work,
                          lr_error *err) {
    lr_matrix R = lr_new_matrix(work, S.cols, S.cols);
    double *unused = lr_new_vector(work, S.rows + S.cols);
    *L = lr_new_matrix(work, S.cols, S.cols);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_triangularise(S, unused, R, unused + S.rows, err));
    lr_transpose(R, *L);
    return LR_OK;
}

static bool is_set_aside(const lr_measured_rows *rows, size_t i,
                         lr_errors kind) {
    return isnan(rows->one_minus_h[i]) || (rows->refitted[i] && kind == LR_HC3);
}

static lr_status sandwich(const lr_fit *fit, lr_measured_rows rows,
                          lr_error_options o, lr_matrix L, lr_arena *work,
                          lr_error *err) {
    size_t m = fit->rows, p = fit->rank;
    lr_matrix S = rows.Q, Ct;
    for (size_t i = 0; i < m; i++) {
        double tau = lr_adjusted_residual(rows.residual[i], rows.one_minus_h[i],
                                          o.kind, m, m - p);
        tau = is_set_aside(&rows, i, o.kind) ? 0.0 : tau;
        for (size_t k = 0; k < p; k++) {
            LR_AT(S, i, k) *= tau;
        }
    }
    LR_TRY(add_up_dependent_rows(o, &S, work, err));
    LR_TRY(lr_root_of_gram(S, &Ct, work, err));
    lr_multiply(fit->ols->basis, Ct, L);
    return LR_OK;
}

static lr_status add_changes(lr_matrix change, lr_covariance *u,
                             lr_arena *arena, lr_arena *work, lr_error *err) {
    size_t p = u->root.rows;
    lr_matrix S = lr_new_matrix(work, p + change.rows, p), L;
    LR_TRY(lr_arena_status(work, err));
    lr_transpose(u->root, lr_block(S, 0, 0, u->root.cols, p));
    lr_copy(change, lr_block(S, p, 0, change.rows, p));
    LR_TRY(lr_root_of_gram(S, &L, work, err));
    u->root = lr_new_matrix(arena, p, p);
    LR_TRY(lr_arena_status(arena, err));
    lr_copy(L, u->root);
    return LR_OK;
}

lr_status lr_sandwich_root(const lr_fit *fit, lr_matrix features,
                           lr_error_options o, lr_covariance *u,
                           lr_arena *arena, lr_arena *work, lr_error *err) {
    lr_measured_rows rows;
    LR_TRY(lr_measure_rows(fit, features, &rows, work, err));
    LR_TRY(lr_sandwich_null(fit, rows, o, u->null, work, err));
    LR_TRY(sandwich(fit, rows, o, u->root, work, err));
    bool refitted = o.kind == LR_HC3 && rows.change.rows > 0;
    return refitted ? add_changes(rows.change, u, arena, work, err) : LR_OK;
}
