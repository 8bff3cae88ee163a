/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1321990928. */
#include "moving-scales.h"
#include <linreg/kernels.h>
#include <math.h>

#define TOLERANCE 0.0024
#define MOST_TERMS 80

void lr_new_ridge_rows(lr_ridge_rows *b, lr_spectrum s, size_t m,
                       size_t penalties, lr_arena *work) {
    size_t n = s.V.rows, rows = m < LR_RIDGE_BLOCK ? m : LR_RIDGE_BLOCK;
    b->spectrum = s;
    b->Vt = lr_new_matrix(work, s.count, n);
    b->lambda = lr_new_vector(work, penalties);
    b->w = lr_new_matrix(work, n, penalties);
    b->U = lr_new_matrix(work, rows, s.count);
    b->along = lr_new_matrix(work, rows, s.count);
    lr_matrix *by_slope[] = {&b->change, &b->G, &b->term, &b->pending_change,
                             &b->back};
    for (size_t k = 0; k < 5; k++) {
        *by_slope[k] = lr_new_matrix(work, rows, n);
    }
    lr_matrix *by_penalty[] = {&b->top, &b->bottom, &b->g_squared,
                               &b->moved_squared};
    for (size_t k = 0; k < 4; k++) {
        *by_penalty[k] = lr_new_matrix(work, rows, penalties);
    }
}

/* The series of a block's rows, under one penalty. */
typedef struct {
    lr_ridge_rows *b;
    double lambda, *w, *top, *bottom;
    double growth[LR_RIDGE_BLOCK]; /* the divisor of the bound, inverted */
    double bound[LR_RIDGE_BLOCK];
    size_t pending[LR_RIDGE_BLOCK], count; /* the rows that need more terms */
} series;

static double error_of(const series *s, size_t i) {
    return fabs(s->top[i] / s->bottom[i]);
}

/* Keeps the pending rows that are still too uncertain, and lists the places
 * that they had. */
static void drop_settled(series *s, size_t *places) {
    const lr_ridge_rows *b = s->b;
    double typical = 0.0, weight = 0.0;
    for (size_t i = 0; i < b->U.rows; i++) {
        double least = b->skip[i] ? 0.0 : error_of(s, i) - s->bound[i];
        typical += least > 0.0 ? least * b->root[i] : 0.0;
        weight += b->root[i] * b->root[i];
    }
    size_t kept = 0;
    for (size_t p = 0; p < s->count; p++) {
        size_t i = s->pending[p];
        double allowed = error_of(s, i) + b->root[i] * typical / weight;
        places[kept] = p;
        s->pending[kept] = i;
        kept += s->bound[i] > TOLERANCE * allowed ? 1 : 0;
    }
    s->count = kept;
}

/* The listed rows, which are in order, become the first rows of `to`. */
static lr_matrix gather_rows(lr_matrix from, const size_t *list, size_t count,
                             lr_matrix to) {
    for (size_t j = 0; j < from.cols; j++) {
        for (size_t p = 0; p < count; p++) {
            LR_AT(to, p, j) = LR_AT(from, list[p], j);
        }
    }
    return lr_block(to, 0, 0, count, from.cols);
}

/* Multiplies each row of `term` by its Delta, and adds it to the sums. */
static void add_terms(series *s, lr_matrix term, lr_matrix G,
                      lr_matrix change) {
    double xw[LR_RIDGE_BLOCK] = {0}, xg[LR_RIDGE_BLOCK] = {0};
    double xx[LR_RIDGE_BLOCK] = {0}, moved[LR_RIDGE_BLOCK] = {0};
    double e[LR_RIDGE_BLOCK];
    for (size_t j = 0; j < G.cols; j++) {
        for (size_t p = 0; p < G.rows; p++) {
            double x = LR_AT(term, p, j) *= LR_AT(change, p, j);
            xw[p] += x * s->w[j];
            xg[p] += x * LR_AT(G, p, j);
            xx[p] += x * x;
        }
    }
    for (size_t p = 0; p < G.rows; p++) {
        size_t i = s->pending[p];
        s->top[i] += xw[p];
        s->bottom[i] += xg[p] / s->lambda;
        e[p] = s->top[i] / s->bottom[i] / s->lambda;
    }
    for (size_t j = 0; j < G.cols; j++) {
        for (size_t p = 0; p < G.rows; p++) {
            double v = LR_AT(change, p, j) * (s->w[j] - e[p] * LR_AT(G, p, j));
            moved[p] += v * v;
        }
    }
    for (size_t p = 0; p < G.rows; p++) {
        size_t i = s->pending[p];
        s->bound[i] = sqrt(xx[p]) * sqrt(moved[p]) * s->growth[i];
    }
}

/* Multiplies each row by -T, where T = I - V diag(f) V'. */
static void shrink_terms(const series *s, lr_matrix term) {
    const lr_ridge_rows *b = s->b;
    lr_matrix along = lr_block(b->along, 0, 0, term.rows, b->along.cols);
    lr_matrix back = lr_block(b->back, 0, 0, term.rows, term.cols);
    lr_multiply(term, b->spectrum.V, along);
    for (size_t k = 0; k < along.cols; k++) {
        double f = 1.0 / (1.0 + s->lambda / pow(b->spectrum.sigma[k], 2));
        for (size_t p = 0; p < along.rows; p++) {
            LR_AT(along, p, k) *= f;
        }
    }
    lr_multiply(along, b->Vt, back);
    for (size_t j = 0; j < term.cols; j++) {
        for (size_t p = 0; p < term.rows; p++) {
            LR_AT(term, p, j) = LR_AT(back, p, j) - LR_AT(term, p, j);
        }
    }
}

static void sum_series(series *s) {
    const lr_ridge_rows *b = s->b;
    lr_matrix along = gather_rows(b->U, s->pending, s->count, b->along);
    for (size_t k = 0; k < along.cols; k++) {
        double sigma = b->spectrum.sigma[k];
        double gain = sigma / (1.0 + sigma * sigma / s->lambda);
        for (size_t p = 0; p < along.rows; p++) {
            LR_AT(along, p, k) *= gain;
        }
    }
    lr_matrix change =
        gather_rows(b->change, s->pending, s->count, b->pending_change);
    lr_matrix G = lr_block(b->G, 0, 0, s->count, change.cols);
    lr_matrix term = lr_block(b->term, 0, 0, s->count, change.cols);
    lr_multiply(along, b->Vt, G);
    lr_copy(G, term);
    for (int terms = 0; terms < MOST_TERMS; terms++) {
        size_t places[LR_RIDGE_BLOCK];
        add_terms(s, term, G, change);
        drop_settled(s, places);
        if (s->count == 0) {
            break;
        }
        G = gather_rows(G, places, s->count, G);
        term = gather_rows(term, places, s->count, term);
        change = gather_rows(change, places, s->count, change);
        shrink_terms(s, term);
    }
}

void lr_move_scales(lr_ridge_rows *b) {
    series s = {.b = b};
    for (size_t k = 0; k < b->top.cols; k++) {
        s.lambda = b->lambda[k];
        s.w = lr_column(b->w, k);
        s.top = lr_column(b->top, k);
        s.bottom = lr_column(b->bottom, k);
        s.count = 0;
        for (size_t i = 0; i < b->U.rows; i++) {
            double delta = b->largest[i], g = sqrt(LR_AT(b->g_squared, i, k));
            double moved = sqrt(LR_AT(b->moved_squared, i, k)) +
                           delta * error_of(&s, i) * g / s.lambda;
            s.growth[i] = 1.0 / ((1.0 - delta) * (1.0 - delta) * s.bottom[i]);
            s.bound[i] = g * moved * s.growth[i];
            s.pending[s.count] = i;
            s.count += b->skip[i] ? 0 : 1;
        }
        size_t places[LR_RIDGE_BLOCK];
        drop_settled(&s, places);
        if (s.count > 0) {
            sum_series(&s);
        }
        for (size_t i = 0; i < b->U.rows; i++) {
            s.top[i] /= b->skip[i] ? (double)NAN : s.bottom[i] * b->root[i];
        }
    }
}
