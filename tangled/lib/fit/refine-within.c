/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 395937316. */
#include "problem.h"
#include "within.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

#define MOST_WITHIN_ROUNDS 40

typedef struct {
    const lr_source *rows;
    lr_levels *l;
    lr_fit *fit;
    lr_dd *slope;
    lr_dd *product; /* of the weighted residuals with each feature */
    lr_dd *total;   /* and their sum in each level */
    double unit;    /* a power of two that keeps those in range */
    double *delta, *along, *high, *low;
    lr_matrix room, low_room;
} within_refiner;

static void add_within_block(within_refiner *r, size_t first, lr_matrix X,
                             lr_matrix X_low) {
    const size_t *level = r->l->of_row + first;
    const double *weights = r->rows->weights;
    for (size_t i = 0; i < X.rows; i++) {
        lr_dd y = {r->rows->y[first + i], 0.0};
        y = lr_dd_add(y, lr_dd_negate(r->l->intercept[level[i]]));
        r->high[i] = y.high;
        r->low[i] = y.low;
    }
    for (size_t j = 0; j < X.cols; j++) {
        lr_dd_axpy(lr_dd_negate(r->slope[j]), lr_column(X, j), r->high, r->low,
                   X.rows);
        if (j < X_low.cols) {
            lr_axpy(-r->slope[j].high, lr_column(X_low, j), r->low, X.rows);
        }
    }
    for (size_t i = 0; i < X.rows; i++) {
        lr_dd e = lr_two_sum(r->high[i], r->low[i]);
        r->fit->residuals[first + i] = e.high;
        e = (lr_dd){e.high * r->unit, e.low * r->unit};
        e = weights ? lr_dd_multiply(e, (lr_dd){weights[first + i], 0.0}) : e;
        r->total[level[i]] = lr_dd_add(r->total[level[i]], e);
        r->high[i] = e.high;
        r->low[i] = e.low;
    }
    for (size_t j = 0; j < X.cols; j++) {
        lr_dd more = lr_dd_dot(lr_column(X, j), r->high, r->low, X.rows);
        more.low +=
            j < X_low.cols ? lr_dot(lr_column(X_low, j), r->high, X.rows) : 0.0;
        r->product[j] = lr_dd_add(r->product[j], more);
    }
}

/* Finds the correction to the slopes, and how far the whole fit would move. */
static lr_status find_within_step(within_refiner *r, double *size,
                                  lr_error *err) {
    const lr_levels *l = r->l;
    size_t m = r->rows->rows, n = r->rows->cols;
    memset(r->product, 0, n * sizeof *r->product);
    memset(r->total, 0, l->count * sizeof *r->total);
    for (size_t first = 0; first < m; first += r->room.rows) {
        lr_matrix X, X_low = r->low_room;
        LR_TRY(lr_read_block(r->rows, first, r->room, &X, &X_low, err));
        add_within_block(r, first, X, X_low);
    }
    r->fit->miss = lr_weighted_length(r->fit->residuals, r->rows->weights, m);
    *size = 0.0;
    for (size_t g = 0; g < l->count; g++) {
        for (size_t j = 0; j < n; j++) {
            lr_dd centring =
                lr_dd_multiply(lr_level_means(l, j)[g], r->total[g]);
            r->product[j] = lr_dd_add(r->product[j], lr_dd_negate(centring));
        }
        *size = l->rows[g] ? hypot(*size, r->total[g].high / sqrt(l->weight[g]))
                           : *size;
    }
    lr_matrix B = r->fit->ols->basis;
    for (size_t j = 0; j < n; j++) {
        r->delta[j + 1] = r->product[j].high;
    }
    lr_transpose_times(B, r->delta, r->along);
    *size = hypot(*size, lr_norm(r->along, B.cols)) / r->unit;
    lr_divide(r->along, r->unit, B.cols);
    memset(r->delta, 0, (n + 1) * sizeof *r->delta);
    lr_times(B, r->along, r->delta);
    return LR_OK;
}

/* Changes the slopes, and the intercepts so that no level's mean moves. */
static void change_slopes(within_refiner *r, const double *delta) {
    for (size_t j = 0; j < r->rows->cols; j++) {
        r->slope[j] = lr_dd_add(r->slope[j], (lr_dd){delta[j], 0.0});
        for (size_t g = 0; g < r->l->count; g++) {
            lr_dd less = lr_dd_multiply(lr_level_means(r->l, j)[g],
                                        (lr_dd){-delta[j], 0.0});
            r->l->intercept[g] = lr_dd_add(r->l->intercept[g], less);
        }
    }
}

static lr_status repeat_within_steps(within_refiner *r, lr_error *err) {
    lr_levels *l = r->l;
    lr_fit *fit = r->fit;
    for (double last = INFINITY, size; fit->iterations < MOST_WITHIN_ROUNDS;
         fit->iterations++) {
        LR_TRY(find_within_step(r, &size, err));
        if (!(size < last / 2) || size == 0.0) {
            break;
        }
        change_slopes(r, r->delta + 1);
        for (size_t g = 0; g < l->count; g++) {
            double step =
                l->rows[g] ? r->total[g].high / l->weight[g] / r->unit : 0.0;
            l->intercept[g] = lr_dd_add(l->intercept[g], (lr_dd){step, 0.0});
        }
        double left = isinf(last) ? size : size * (size / last);
        if (left <= l->floor && size <= 1e-11 * fit->miss) {
            break;
        }
        last = size;
    }
    return LR_OK;
}

lr_status lr_refine_within(const lr_source *rows, lr_levels *l, lr_fit *fit,
                           lr_arena *work, lr_error *err) {
    size_t n = rows->cols, block = lr_block_rows(rows->rows, n);
    within_refiner r = {
        rows, l, fit,
        .unit = l->floor > 1e-300 ? scalbn(1.0, -93 - ilogb(l->floor)) : 1.0};
    r.slope = lr_new_array(work, n, sizeof(lr_dd));
    r.product = lr_new_array(work, n, sizeof(lr_dd));
    r.total = lr_new_array(work, l->count, sizeof(lr_dd));
    r.delta = lr_new_vector(work, n + 1);
    r.along = lr_new_vector(work, n);
    r.high = lr_new_vector(work, block);
    r.low = lr_new_vector(work, block);
    r.room = lr_new_matrix(work, block, n);
    r.low_room = lr_new_matrix(work, block, rows->has_low ? n : 0);
    fit->ols->low = lr_new_vector(&fit->arena, n + 1);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_arena_status(&fit->arena, err));
    for (size_t g = 0; g < l->count; g++) {
        l->intercept[g] = lr_level_means(l, n)[g];
    }
    change_slopes(&r, fit->theta + 1);
    LR_TRY(repeat_within_steps(&r, err));
    for (size_t j = 0; j < n; j++) {
        fit->theta[j + 1] = r.slope[j].high;
        fit->ols->low[j + 1] = r.slope[j].low;
    }
    if (fit->miss <= l->floor) {
        memset(fit->residuals, 0, fit->rows * sizeof(double));
        fit->miss = 0.0;
    }
    return LR_OK;
}
