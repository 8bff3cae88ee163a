/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 3678340389. */
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* Fills of_level, and puts the dense columns of S in U. */
static void find_scores(const lr_fit *fit, lr_measured_rows rows,
                        lr_error_options o, lr_scores *s) {
    size_t m = fit->rows, nu = m - fit->rank;
    double G = (double)o.clusters, scale = 1.0 / sqrt((double)s->width);
    scale = G > 0 ? sqrt(G / (G - 1) * (double)(m - 1) / (double)nu) : scale;
    double *tau = rows.residual, *x = rows.leverage;
    for (size_t i = 0; i < m; i++) {
        double one_minus_h = rows.one_minus_h[i];
        tau[i] = isnan(one_minus_h)
                     ? 0.0
                     : scale * lr_adjusted_residual(tau[i], one_minus_h, o.kind,
                                                    m, nu);
        s->of_level[i] = tau[i] * sqrt(lr_level_leverage(fit, i));
    }
    for (size_t k = 0; k < s->U.cols; k++) {
        for (size_t i = 0; i < m && k < s->rank; i++) {
            x[i] = tau[i] * LR_AT(rows.Q, i, k);
        }
        for (size_t i = 0; i < m && k == s->rank; i++) {
            x[i] = s->level[i] == 0 ? s->of_level[i] : 0.0;
            s->of_level[i] -= x[i];
        }
        lr_add_to_units(s, x, lr_column(s->U, k));
        s->squares[k] = pow(lr_norm(lr_column(s->U, k), s->U.rows), 2);
    }
}

/* Leaves U with columns that are orthonormal or zero, and sets V to W'. */
static lr_status factor_scores(lr_scores *s, lr_matrix V, double *sigma,
                               lr_error *err) {
    LR_TRY(V.cols > 0 ? lr_svd(s->U, sigma, V, err) : LR_OK);
    for (size_t k = 0; k < V.cols; k++) {
        if (!(sigma[k] > 1e-15 * sigma[0])) {
            memset(lr_column(s->U, k), 0, s->U.rows * sizeof(double));
        }
        for (size_t j = 0; j < V.rows; j++) {
            LR_AT(V, j, k) *= sigma[k];
        }
    }
    lr_transpose(V, s->W);
    return LR_OK;
}

/* Adds level g's column of S to y. */
static void add_level_scores(const lr_scores *s, lr_buckets b, size_t g,
                             double *y) {
    for (const size_t *i = b.place + b.start[g]; i < b.place + b.start[g + 1];
         i++) {
        double *first = y + (s->unit != NULL ? s->unit[*i] : *i);
        for (size_t k = 0; k < s->width; k++) {
            first[k] += s->of_level[*i];
        }
    }
}

/* Finds that column's part along U, and returns the norm of the rest. It finds
 * y all zeros, and leaves it so. */
static double split_level(lr_scores *s, lr_buckets b, size_t g, double *y,
                          double *along) {
    size_t c = s->U.cols;
    double squares = 0.0;
    memset(along, 0, c * sizeof *along);
    add_level_scores(s, b, g, y);
    for (const size_t *i = b.place + b.start[g]; i < b.place + b.start[g + 1];
         i++) {
        size_t first = s->unit != NULL ? s->unit[*i] : *i;
        for (size_t k = first; k < first + s->width; k++) {
            for (size_t j = 0; j < c && y[k] != 0.0; j++) {
                along[j] += y[k] * LR_AT(s->U, k, j);
            }
            squares += y[k] * y[k];
            y[k] = 0.0;
        }
    }
    s->squares[s->rank + g] = squares;
    double rest = squares - lr_dot(along, along, c);
    if (rest >= 1e-4 * squares) {
        return sqrt(rest);
    }
    add_level_scores(s, b, g, y); /* too much has cancelled */
    for (size_t j = 0; j < c; j++) {
        lr_axpy(-along[j], lr_column(s->U, j), y, s->U.rows);
    }
    rest = lr_norm(y, s->U.rows);
    memset(y, 0, s->U.rows * sizeof *y);
    return rest;
}

static lr_status start_scores(const lr_model *model, lr_error_options o,
                              lr_scores *s, lr_arena *arena, lr_error *err) {
    const lr_levels *l = model->absorbed->within.fit.ols->levels;
    size_t m = model->fit.rows, c = model->fit.ols->basis.cols;
    size_t units = o.clusters > 0 ? o.clusters : m + o.lags;
    *s = (lr_scores){m, o.lags + 1, l->R.rows, l->R.rows + l->count,
                     .level = l->of_row};
    s->of_level = lr_new_vector(arena, m);
    s->U = lr_new_matrix(arena, units > c ? units : c, c);
    s->W = lr_new_matrix(arena, c, c);
    s->squares = lr_new_vector(arena, s->axes);
    s->blind = lr_new_vector(arena, s->axes);
    size_t *unit = lr_new_array(arena, o.clusters > 0 ? m : 0, sizeof *unit);
    LR_TRY(lr_arena_status(arena, err));
    s->unit = o.clusters > 0 ? memcpy(unit, o.cluster, m * sizeof *unit) : NULL;
    return LR_OK;
}

lr_status lr_absorbed_sandwich(lr_model *model, lr_matrix F, lr_error_options o,
                               lr_covariance *u, lr_arena *work,
                               lr_error *err) {
    const lr_fit *within = &model->absorbed->within.fit;
    const lr_ols *ols = model->fit.ols;
    size_t c = ols->basis.cols, levels = within->ols->levels->count;
    lr_scores *s = lr_new_array(&model->arena, 1, sizeof *s);
    LR_TRY(lr_arena_status(&model->arena, err));
    LR_TRY(start_scores(model, o, s, &model->arena, err));
    lr_measured_rows rows;
    lr_matrix V = lr_new_matrix(work, c, c);
    double *along = lr_new_vector(work, c), *y = lr_new_vector(work, s->U.rows);
    lr_buckets b = lr_sort_by_key(s->level, s->rows, levels, work);
    LR_TRY(lr_measure_rows(within, F, &rows, work, err));
    LR_TRY(lr_find_blind_axes(within, rows, o, s->blind, work, err));
    find_scores(within, rows, o, s);
    LR_TRY(factor_scores(s, V, along, err));
    lr_multiply(ols->basis, V, u->root);
    lr_times(ols->basis, s->blind, u->null);
    for (size_t g = c - s->rank; g < levels; g++) {
        size_t j = lr_level_place(&model->design, g);
        u->diagonal[j] = ols->diagonal[j] * split_level(s, b, g, y, along);
        for (size_t k = 0; k < c; k++) {
            LR_AT(u->root, j, k) += ols->diagonal[j] * along[k];
        }
        u->null[j] += ols->diagonal[j] * s->blind[s->rank + g];
    }
    model->absorbed->scores = s;
    return LR_OK;
}
