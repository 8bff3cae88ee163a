/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 2935857710. */
#include "moving-scales.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

#define TOLERANCE 0.0024
#define MOST_TERMS 80
#define PENALTIES_IN_GROUP 7
#define MOST_SERIES 96

static lr_envelope envelope_of(lr_matrix A, size_t rows, lr_arena *work) {
    size_t groups = (A.cols + PENALTIES_IN_GROUP - 1) / PENALTIES_IN_GROUP;
    lr_envelope e = {.most = lr_new_matrix(work, A.rows, groups)};
    e.norm = lr_new_vector(work, A.cols);
    e.rows = lr_new_matrix(work, rows, groups);
    for (size_t k = 0; k < A.cols && !work->failed; k++) {
        double *most = lr_column(e.most, k / PENALTIES_IN_GROUP);
        e.norm[k] = lr_norm(lr_column(A, k), A.rows);
        for (size_t j = 0; j < A.rows && e.norm[k] > 0.0; j++) {
            most[j] = fmax(most[j], pow(LR_AT(A, j, k) / e.norm[k], 2));
        }
    }
    return e;
}

lr_status lr_start_ridge_rows(lr_ridge_rows *b, size_t m, lr_arena *work,
                              lr_error *err) {
    lr_spectrum s = b->spectrum;
    size_t n = s.V.rows, rows = m < LR_RIDGE_BLOCK ? m : LR_RIDGE_BLOCK;
    size_t penalties = b->w.cols;
    b->Z = lr_new_matrix(work, rows, n);
    b->change_squared = lr_new_matrix(work, rows, n);
    b->U = lr_new_matrix(work, rows, s.count);
    b->U_squared = lr_new_matrix(work, rows, s.count);
    b->top = lr_new_matrix(work, rows, penalties);
    b->bottom = lr_new_matrix(work, rows, penalties);
    b->Vt = lr_new_matrix(work, s.count, n);
    b->gain = lr_new_matrix(work, s.count, penalties);
    b->typical = lr_new_vector(work, penalties);
    b->doubtful = lr_new_array(work, penalties, rows * sizeof(bool));
    b->u = lr_new_vector(work, s.count);
    b->delta = lr_new_vector(work, n);
    b->along = lr_new_matrix(work, s.count, MOST_SERIES);
    lr_matrix *by_slope[] = {&b->change, &b->G, &b->term, &b->back};
    for (size_t k = 0; k < 4; k++) {
        *by_slope[k] = lr_new_matrix(work, n, MOST_SERIES);
    }
    LR_TRY(lr_arena_status(work, err));
    lr_transpose(s.V, b->Vt);
    for (size_t t = 0; t < penalties; t++) {
        for (size_t k = 0; k < s.count; k++) {
            LR_AT(b->gain, k, t) = LR_AT(b->removed, k, t) * s.sigma[k];
        }
    }
    b->of_gain = envelope_of(b->gain, rows, work);
    b->of_w = envelope_of(b->w, rows, work);
    return lr_arena_status(work, err);
}

/* The series of one row, under one penalty. */
typedef struct {
    size_t i, k;
    double growth; /* the divisor of the bound, inverted */
} series;

static series start_series(const lr_ridge_rows *b, size_t i, size_t k) {
    double spare = 1.0 - b->largest[i];
    return (series){i, k, 1.0 / (spare * spare * LR_AT(b->bottom, i, k))};
}

static double error_of(const lr_ridge_rows *b, series s) {
    return LR_AT(b->top, s.i, s.k) / LR_AT(b->bottom, s.i, s.k);
}

/* Before any term, from the norms of g and of Delta w. */
static double first_bound(const lr_ridge_rows *b, series s, double e, double g,
                          double moved) {
    return g * (moved + b->largest[s.i] * fabs(e) * g / b->lambda[s.k]) *
           s.growth;
}

static bool is_doubtful(const lr_ridge_rows *b, series s, double e,
                        double bound) {
    return bound > TOLERANCE * (fabs(e) + b->root[s.i] * b->typical[s.k]);
}

static void apply_envelope(lr_matrix squares, lr_envelope *e) {
    e->rows.rows = squares.rows;
    lr_multiply(squares, e->most, e->rows);
    for (size_t k = 0; k < e->rows.cols; k++) {
        for (size_t i = 0; i < squares.rows; i++) {
            LR_AT(e->rows, i, k) = sqrt(LR_AT(e->rows, i, k));
        }
    }
}

static void mark_doubtful(lr_ridge_rows *b, size_t k) {
    const double *g = lr_column(b->of_gain.rows, k / PENALTIES_IN_GROUP);
    const double *moved = lr_column(b->of_w.rows, k / PENALTIES_IN_GROUP);
    double e[LR_RIDGE_BLOCK], bound[LR_RIDGE_BLOCK], sum = 0.0, weight = 0.0;
    size_t m = b->U.rows;
    for (size_t i = 0; i < m; i++) {
        series s = start_series(b, i, k);
        e[i] = error_of(b, s);
        bound[i] = first_bound(b, s, e[i], b->of_gain.norm[k] * g[i],
                               b->of_w.norm[k] * moved[i]);
        double least = fabs(e[i]) - bound[i];
        sum += least > 0.0 && !b->skip[i] ? least * b->root[i] : 0.0;
        weight += b->root[i] * b->root[i];
    }
    b->typical[k] = sum / weight;
    for (size_t i = 0; i < m; i++) {
        b->doubtful[i * b->w.cols + k] =
            is_doubtful(b, (series){.i = i, .k = k}, e[i], bound[i]);
    }
}

/* Sets up the series in place p, and says whether it needs any term. */
static bool needs_terms(const lr_ridge_rows *b, series s, size_t p) {
    double *along = lr_column(b->along, p), gg = 0.0, moved = 0.0;
    for (size_t k = 0; k < b->along.rows; k++) {
        along[k] = b->u[k] * LR_AT(b->gain, k, s.k);
        gg += along[k] * along[k];
    }
    for (size_t j = 0; j < b->change.rows; j++) {
        double v = (LR_AT(b->change, j, p) = b->delta[j]) * LR_AT(b->w, j, s.k);
        moved += v * v;
    }
    double e = error_of(b, s);
    return is_doubtful(b, s, e, first_bound(b, s, e, sqrt(gg), sqrt(moved)));
}

/* Multiplies the term by Delta, adds it, and says whether more are needed. */
static bool add_term(const lr_ridge_rows *b, series s, size_t p) {
    const double *change = lr_column(b->change, p), *g = lr_column(b->G, p);
    const double *w = lr_column(b->w, s.k), lambda = b->lambda[s.k];
    double *term = lr_column(b->term, p), xw = 0.0, xg = 0.0, xx = 0.0;
    for (size_t j = 0; j < b->G.rows; j++) {
        double x = term[j] *= change[j];
        xw += x * w[j];
        xg += x * g[j];
        xx += x * x;
    }
    LR_AT(b->top, s.i, s.k) += xw;
    LR_AT(b->bottom, s.i, s.k) += xg / lambda;
    double e = error_of(b, s), step = e / lambda, moved = 0.0;
    for (size_t j = 0; j < b->G.rows; j++) {
        double v = change[j] * (w[j] - step * g[j]);
        moved += v * v;
    }
    return is_doubtful(b, s, e, sqrt(xx) * sqrt(moved) * s.growth);
}

static lr_matrix first_columns(lr_matrix A, size_t count) {
    return lr_block(A, 0, 0, A.rows, count);
}

/* Multiplies each term by -T, where T = I - V diag(f) V'. */
static void shrink_terms(const lr_ridge_rows *b, const series *s,
                         size_t count) {
    lr_matrix along = first_columns(b->along, count);
    lr_multiply(b->Vt, first_columns(b->term, count), along);
    for (size_t p = 0; p < count; p++) {
        for (size_t k = 0; k < along.rows; k++) {
            LR_AT(along, k, p) /=
                1.0 + b->lambda[s[p].k] / pow(b->spectrum.sigma[k], 2);
        }
    }
    lr_multiply(b->spectrum.V, along, first_columns(b->back, count));
    for (size_t j = 0; j < count * b->term.rows; j++) {
        b->term.data[j] = b->back.data[j] - b->term.data[j];
    }
}

static void sum_series(const lr_ridge_rows *b, series *s, size_t count) {
    lr_matrix G = first_columns(b->G, count), kept[] = {G, b->term, b->change};
    lr_multiply(b->spectrum.V, first_columns(b->along, count), G);
    lr_copy(G, b->term);
    for (int terms = 0; terms < MOST_TERMS && count > 0; terms++) {
        if (terms > 0) {
            shrink_terms(b, s, count);
        }
        for (size_t p = count; p-- > 0;) {
            if (!add_term(b, s[p], p) &&
                p < --count) { /* the last moves here */
                s[p] = s[count];
                for (size_t k = 0; k < 3; k++) {
                    memcpy(lr_column(kept[k], p), lr_column(kept[k], count),
                           G.rows * sizeof(double));
                }
            }
        }
    }
}

static void fetch_row(const lr_ridge_rows *b, size_t i) {
    for (size_t k = 0; k < b->U.cols; k++) {
        b->u[k] = LR_AT(b->U, i, k);
    }
    for (size_t j = 0; j < b->Z.cols; j++) {
        b->delta[j] = lr_change_of(b, i, LR_AT(b->Z, i, j));
    }
}

void lr_move_scales(lr_ridge_rows *b) {
    size_t m = b->U.rows, penalties = b->w.cols, count = 0;
    apply_envelope(b->U_squared, &b->of_gain);
    apply_envelope(b->change_squared, &b->of_w);
    for (size_t k = 0; k < penalties; k++) {
        mark_doubtful(b, k);
    }
    series pending[MOST_SERIES];
    for (size_t i = 0; i < m; i++) {
        const bool *doubtful = b->doubtful + i * penalties;
        if (b->skip[i] || memchr(doubtful, true, penalties) == NULL) {
            continue;
        }
        fetch_row(b, i);
        for (size_t k = 0; k < penalties; k++) {
            pending[count] = start_series(b, i, k);
            count +=
                doubtful[k] && needs_terms(b, pending[count], count) ? 1 : 0;
            if (count == MOST_SERIES) {
                sum_series(b, pending, count);
                count = 0;
            }
        }
    }
    if (count > 0) {
        sum_series(b, pending, count);
    }
    for (size_t k = 0; k < penalties; k++) {
        for (size_t i = 0; i < m; i++) {
            double bottom = LR_AT(b->bottom, i, k) * b->root[i];
            LR_AT(b->top, i, k) /= b->skip[i] ? (double)NAN : bottom;
        }
    }
}
