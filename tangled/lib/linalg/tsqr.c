/* Tangled from chapters/23-speed.nw; edit that file. Checksum 2233971708. */
#include "tsqr.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

lr_status lr_tsqr_start(lr_tsqr *d, size_t cols, bool intercept,
                        bool by_gram, lr_arena *work, lr_error *err) {
    *d = (lr_tsqr){
        .cols = cols, .ones = intercept ? 1 : 0, .by_gram = by_gram};
    size_t p = d->ones + cols + 1, block = lr_block_rows(SIZE_MAX, cols);
    d->room = lr_new_matrix(work, p + block, p);
    d->read = lr_new_matrix(work, block, cols);
    d->tau = lr_new_vector(work, p);
    d->root = lr_new_vector(work, block);
    d->shift = lr_new_vector(work, cols + 1);
    d->rounding = lr_new_vector(work, cols + 1);
    d->added = lr_new_vector(work, cols + 1);
    d->anchor = lr_new_array(work, cols + 1, sizeof *d->anchor);
    return lr_arena_status(work, err);
}

static void clear_below_diagonal(lr_matrix R) {
    for (size_t j = 0; j + 1 < R.cols; j++) {
        memset(&LR_AT(R, j + 1, j), 0, (R.rows - j - 1) * sizeof(double));
    }
}

static lr_status add_to_triangle(lr_tsqr *d, size_t count, lr_error *err) {
    size_t p = d->room.cols;
    if (d->by_gram) {
        lr_add_gram(lr_block(d->room, p, 0, count, p),
                    lr_block(d->room, 0, 0, p, p));
        return LR_OK;
    }
    LR_TRY(lr_qr(lr_block(d->room, 0, 0, p + count, p), d->tau, err));
    clear_below_diagonal(lr_block(d->room, 0, 0, p, p));
    return LR_OK;
}

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

/* Eight doubles fill a line of the cache. */
static void shift_rows(const double *restrict x, const double *next,
                       double shift, const double *restrict root,
                       double *restrict z, size_t m) {
    size_t i = 0;
    for (; i + 8 <= m; i += 8) {
        double lane[8];
        PREFETCH(next + i);
#pragma GCC unroll 8
        for (size_t k = 0; k < 8; k++) {
            lane[k] = (x[i + k] - shift) * root[i + k];
        }
        memcpy(z + i, lane, sizeof lane);
    }
    for (; i < m; i++) {
        z[i] = (x[i] - shift) * root[i];
    }
}

static double shifted_mean(const lr_tsqr *d, size_t j) {
    bool known = d->ones == 1 && d->rows > 0;
    return known ? LR_AT(d->room, 0, j + 1) / d->room.data[0] : 0.0;
}

double lr_tsqr_spread(const lr_tsqr *d, size_t j) {
    return lr_norm(&LR_AT(d->room, d->ones, d->ones + j), j + 1);
}

/* The new rows. */
typedef struct {
    size_t count, heaviest;
    const double *weights;
    double weight;
} new_rows;

/* It measures from the heavier side, so that a constant stays exactly that. */
static void move_shift(lr_tsqr *d, size_t j, const double *x, new_rows b) {
    double base = b.weight > d->weight ? x[b.heaviest] : d->shift[j];
    double total = d->weight + b.weight;
    double before = d->shift[j] - base + shifted_mean(d, j);
    double step = d->weight / total * before;
    for (size_t i = 0; i < b.count; i++) {
        step += d->root[i] * d->root[i] / total * (x[i] - base);
    }
    LR_AT(d->room, 0, j + 1) += d->room.data[0] * (d->shift[j] - (base + step));
    d->shift[j] = base + step;
}

/* A Gram matrix shows a NaN or an infinity by itself. */
static lr_status take_column(lr_tsqr *d, size_t j, const double *x,
                             const double *next, new_rows b, lr_error *err) {
    size_t count = b.count;
    double *z = &LR_AT(d->room, d->room.cols, d->ones + j);
    if (d->ones == 1 && (d->rows == 0 || !d->by_gram)) {
        move_shift(d, j, x, b);
    }
    lr_track_anchor(&d->anchor[j], x, b.weights, count);
    d->rounding[j] =
        d->rounding[j] > 0.0 ? d->rounding[j] : lr_rounding_of(x, count);
    shift_rows(x, next, d->shift[j], d->root, z, count);
    for (size_t i = 0; i < count && !d->by_gram; i++) {
        if (!isfinite(z[i])) {
            return lr_refuse_column(j, d->cols, err);
        }
    }
    return LR_OK;
}

lr_status lr_tsqr_add(lr_tsqr *d, const lr_source *source, lr_error *err) {
    const double *weights = source->weights;
    for (size_t first = 0; first < source->rows; first += d->read.rows) {
        lr_matrix F;
        LR_TRY(lr_read_block(source, first, d->read, &F, NULL, err));
        size_t count = F.rows, p = d->room.cols;
        new_rows b = {count, 0, weights != NULL ? weights + first : NULL, 0.0};
        for (size_t i = 0; i < count; i++) {
            double w = weights != NULL ? weights[first + i] : 1.0;
            LR_AT(d->room, p + i, 0) = d->root[i] = w == 1.0 ? 1.0 : sqrt(w);
            b.weight += w > 0.0 ? w : (double)NAN;
            b.heaviest = d->root[i] > d->root[b.heaviest] ? i : b.heaviest;
        }
        LR_TRY(isfinite(b.weight) ? LR_OK : lr_check_weight(b.weight, err));
        for (size_t j = 0; j <= d->cols; j++) {
            const double *x = j < d->cols ? lr_column(F, j) : source->y + first;
            const double *next = j + 1 < d->cols ? lr_column(F, j + 1) : x;
            LR_TRY(take_column(d, j, x, next, b, err));
        }
        d->weight += b.weight;
        d->rows += count;
        d->blocks++;
        LR_TRY(add_to_triangle(d, count, err));
    }
    return LR_OK;
}

lr_status lr_tsqr_keep_columns(lr_tsqr *d, const size_t *list, size_t count,
                               lr_error *err) {
    size_t old = d->room.cols, p = d->ones + count + 1;
    for (size_t j = 0; j <= count; j++) {
        size_t from = j < count ? list[j] : d->cols;
        memmove(lr_column(d->room, d->ones + j),
                lr_column(d->room, d->ones + from), old * sizeof(double));
        d->shift[j] = d->shift[from];
        d->rounding[j] = d->rounding[from];
        d->anchor[j] = d->anchor[from];
        d->added[j] = d->added[from];
    }
    d->cols = count;
    d->room.cols = p;
    return old > p ? add_to_triangle(d, old - p, err) : LR_OK;
}

lr_status lr_tsqr_factor_gram(lr_tsqr *d, lr_arena *work, lr_error *err) {
    lr_matrix G = lr_block(d->room, 0, 0, d->room.cols, d->room.cols);
    size_t last = G.cols - 1;
    double *squares = lr_new_vector(work, G.cols),
           *column = lr_new_vector(work, last);
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j < G.cols; j++) {
        squares[j] = LR_AT(G, j, j);
        if (!(squares[j] > 1e-250 && squares[j] < 1e250)) {
            return LR_SINGULAR;
        }
    }
    lr_matrix R = lr_block(G, 0, 0, last, last);
    LR_TRY(lr_cholesky(R, NULL));
    double *c = lr_column(G, last), S2 = 0.0;
    lr_forward_substitute(R, c);
    c[last] = sqrt(fmax(squares[last] - lr_dot(c, c, last), 0.0));
    clear_below_diagonal(G);
    for (size_t j = d->ones; j < last; j++) {
        memset(column, 0, j * sizeof *column);
        column[j] = 1.0;
        lr_back_substitute(lr_block(R, 0, 0, j + 1, j + 1), column);
        for (size_t i = 0; i <= j; i++) {
            S2 += squares[i] * column[i] * column[i];
        }
    }
    return (double)last * S2 * DBL_EPSILON < 1e-8 ? LR_OK : LR_SINGULAR;
}
