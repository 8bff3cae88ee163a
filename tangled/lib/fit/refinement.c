/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3207573129. */
#include "solvers.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/twofold.h>
#include <linreg/vector.h>
#include <string.h>

#define MOST_REFINEMENTS 40
#define REFINED_ROWS 1024 /* in a block */
#define MOST_PARTS 32
#define UNRESOLVED 1e-28 /* relative to the target */

/* The vectors of coefficients are indexed like theta. */
typedef struct {
    const lr_source *source;
    lr_fit *fit;
    lr_dd *theta, *mean, *product;
    double *along; /* the correction, along each axis of the basis */
    double *reach; /* how far each coefficient moves when the fit moves by 1 */
    double unit;   /* a power of two that keeps the products in range */
    double *ones;
    struct partial_sum *parts;
    size_t part_count;
} refinement;

/* Some of the rows, and their share of the products. */
typedef struct partial_sum {
    lr_dd *product;
    lr_status status;
    lr_error err;
} partial_sum;

static void add_block(const refinement *r, size_t first, lr_matrix X,
                      lr_matrix X_low, lr_dd *product) {
    size_t count = X.rows, n = X.cols;
    const double *y = r->source->y + first, *weights = r->source->weights;
    double high[REFINED_ROWS], low[REFINED_ROWS];
    for (size_t i = 0; i < count; i++) {
        high[i] = y[i];
        low[i] = 0.0;
    }
    for (size_t j = 0; j <= n; j++) {
        const double *x = j > 0 ? lr_column(X, j - 1) : r->ones;
        lr_dd_axpy(lr_dd_negate(r->theta[j]), x, high, low, count);
    }
    for (size_t j = 0; j < X_low.cols; j++) {
        lr_axpy(-r->theta[j + 1].high, lr_column(X_low, j), low, count);
    }
    for (size_t i = 0; i < count; i++) {
        lr_dd residual = lr_two_sum(high[i], low[i]);
        r->fit->residuals[first + i] = residual.high;
        residual = (lr_dd){residual.high * r->unit, residual.low * r->unit};
        if (weights != NULL) {
            residual = lr_dd_multiply(residual, (lr_dd){weights[first + i], 0.0});
        }
        high[i] = residual.high;
        low[i] = residual.low;
    }
    for (size_t j = 0; j <= n; j++) {
        const double *x = j > 0 ? lr_column(X, j - 1) : r->ones;
        product[j] = lr_dd_add(product[j], lr_dd_dot(x, high, low, count));
    }
    for (size_t j = 0; j < X_low.cols; j++) {
        lr_dd more = {lr_dot(lr_column(X_low, j), high, count), 0.0};
        product[j + 1] = lr_dd_add(product[j + 1], more);
    }
}

static void add_part(size_t k, void *context) {
    const refinement *r = context;
    const lr_source *s = r->source;
    partial_sum *p = &r->parts[k];
    lr_arena work = {0};
    size_t block = s->rows < REFINED_ROWS ? s->rows : REFINED_ROWS;
    size_t blocks = (s->rows + block - 1) / block;
    lr_matrix room = lr_new_matrix(&work, block, s->read != NULL ? s->cols : 0);
    lr_matrix low_room = lr_new_matrix(&work, block, s->has_low ? s->cols : 0);
    p->status = lr_arena_status(&work, &p->err);
    memset(p->product, 0, (s->cols + 1) * sizeof *p->product);
    for (size_t b = k * blocks / r->part_count;
         b < (k + 1) * blocks / r->part_count && p->status == LR_OK; b++) {
        lr_matrix X, X_low = low_room;
        p->status = lr_read_block(s, b * block, room, &X, &X_low, &p->err);
        if (p->status == LR_OK) {
            add_block(r, b * block, X, X_low, p->product);
        }
    }
    lr_arena_free(&work);
}

static lr_status pass_on_failure(const partial_sum *p, lr_error *err) {
    if (err != NULL) {
        *err = p->err;
    }
    return p->status;
}

static lr_status find_products(refinement *r, lr_error *err) {
    lr_run_tasks(r->part_count, add_part, r);
    memset(r->product, 0, (r->source->cols + 1) * sizeof *r->product);
    for (size_t k = 0; k < r->part_count; k++) {
        const partial_sum *p = &r->parts[k];
        if (p->status != LR_OK) {
            return pass_on_failure(p, err);
        }
        for (size_t j = 0; j <= r->source->cols; j++) {
            r->product[j] = lr_dd_add(r->product[j], p->product[j]);
        }
    }
    r->fit->miss = lr_weighted_length(r->fit->residuals, r->source->weights,
                                      r->source->rows);
    return LR_OK;
}

static double find_correction(refinement *r, lr_matrix B, double *delta) {
    for (size_t j = 0; j < B.rows; j++) {
        lr_dd centring = lr_dd_multiply(r->mean[j], r->product[0]);
        delta[j] = lr_dd_add(r->product[j], lr_dd_negate(centring)).high;
    }
    lr_transpose_times(B, delta, r->along);
    lr_divide(r->along, r->unit, B.cols);
    lr_times(B, r->along, delta);
    return lr_norm(r->along, B.cols); /* how far it moves the predictions */
}

static void correct(refinement *r, const lr_problem *s, const double *delta) {
    r->theta[0] = lr_dd_add(r->theta[0], (lr_dd){delta[0], 0.0});
    for (size_t j = 1; j <= s->Z.cols; j++) {
        lr_dd change = {s->constant[j - 1] ? 0.0 : delta[j], 0.0};
        r->theta[j] = lr_dd_add(r->theta[j], change);
        r->theta[0] = lr_dd_add(
            r->theta[0], lr_dd_negate(lr_dd_multiply(r->mean[j], change)));
    }
}

static double contraction_of(const lr_problem *s, const lr_fit *fit) {
    size_t n = s->Z.cols;
    double S = lr_norm(fit->sensitivity + 1, n);
    return fmin(1.0, S * (s->by_gram ? (double)n * S * DBL_EPSILON
                                     : lr_norm(s->rounding, n)));
}

static bool is_surely_done(const refinement *r, double left) {
    double moved = lr_norm(r->along, r->fit->ols->basis.cols);
    bool done = !r->source->has_low && moved <= 1e-11 * r->fit->miss;
    for (size_t j = 0; j <= r->source->cols; j++) {
        done &= left * r->reach[j] <= DBL_EPSILON / 8 * fabs(r->theta[j].high);
    }
    return done;
}

static lr_status start_refinement(refinement *r, const lr_problem *s,
                                  lr_arena *work, lr_error *err) {
    const lr_fit *fit = r->fit;
    size_t n = s->Z.cols, block = REFINED_ROWS;
    size_t parts = r->source->rows / (0x20000 / (n + 1) + block) + 1;
    r->part_count = parts < MOST_PARTS ? parts : MOST_PARTS;
    r->parts = lr_new_array(work, r->part_count, sizeof *r->parts);
    for (size_t k = 0; k < r->part_count && r->parts != NULL; k++) {
        r->parts[k].product = lr_new_array(work, n + 1, sizeof(lr_dd));
    }
    r->theta = lr_new_array(work, n + 1, sizeof(lr_dd));
    r->mean = lr_new_array(work, n + 1, sizeof(lr_dd));
    r->product = lr_new_array(work, n + 1, sizeof(lr_dd));
    r->along = lr_new_vector(work, n + 1);
    r->reach = lr_new_vector(work, n + 1);
    r->ones = lr_new_vector(work, block);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0; i < block; i++) {
        r->ones[i] = 1.0;
    }
    double length = lr_norm(s->y, s->Z.rows);
    r->unit = length > DBL_MIN ? scalbn(1.0, -ilogb(length)) : 1.0;
    r->theta[0].high = s->y_mean;
    for (size_t j = 0; j <= n; j++) {
        lr_matrix row = {r->along, 1, fit->ols->basis.cols, 1};
        lr_copy(lr_block(fit->ols->basis, j, 0, 1, row.cols), row);
        r->reach[j] = lr_norm(r->along, row.cols);
        if (j > 0) {
            r->mean[j] = (lr_dd){s->mean[j - 1], s->mean_low[j - 1]};
            r->theta[j].high = fit->theta[j];
            r->theta[0] = lr_dd_add(r->theta[0], lr_dd_negate(lr_dd_multiply(
                                                     r->mean[j], r->theta[j])));
            r->reach[0] += fabs(s->mean[j - 1]) * r->reach[j];
        }
    }
    return LR_OK;
}

static lr_status finish_refinement(refinement *r, const lr_problem *s,
                                   lr_error *err) {
    lr_fit *fit = r->fit;
    size_t n = s->Z.cols;
    lr_dd centre = r->theta[0];
    bool finite = isfinite(fit->miss);
    for (size_t j = 1; j <= n; j++) {
        centre = lr_dd_add(
            centre, lr_dd_multiply(r->theta[j], (lr_dd){s->mean[j - 1], 0.0}));
        finite &= isfinite(r->product[j].high);
    }
    if (!finite || !isfinite(centre.high)) {
        return LR_OK;
    }
    fit->ols->low = lr_new_vector(&fit->arena, n + 1);
    LR_TRY(lr_arena_status(&fit->arena, err));
    double floor = UNRESOLVED * lr_norm(s->y, s->Z.rows) *
                   sqrt(s->weight / (double)s->Z.rows);
    for (size_t j = 0; j <= n; j++) {
        bool nothing = fabs(r->theta[j].high) <= floor * r->reach[j];
        fit->theta[j] = nothing ? 0.0 : r->theta[j].high;
        fit->ols->low[j] = nothing ? 0.0 : r->theta[j].low;
    }
    fit->y_mean = centre.high;
    for (size_t i = 0; i < fit->rows && fit->miss <= floor; i++) {
        fit->residuals[i] = 0.0;
    }
    fit->miss = fit->miss <= floor ? 0.0 : fit->miss;
    return LR_OK;
}

lr_status lr_refine(const lr_problem *s, lr_fit *fit, lr_arena *work,
                    lr_error *err) {
    const lr_source *source = &s->rows;
    refinement r = {.source = source, .fit = fit};
    double *delta = lr_new_vector(work, source->cols + 1);
    LR_TRY(start_refinement(&r, s, work, err));
    double contraction = contraction_of(s, fit);
    for (double last = INFINITY; fit->iterations < MOST_REFINEMENTS;
         fit->iterations++) {
        LR_TRY(find_products(&r, err));
        double size = find_correction(&r, fit->ols->basis, delta);
        if (!(size < last / 2) || size == 0.0) {
            break;
        }
        correct(&r, s, delta);
        last = size;
        if (is_surely_done(&r, size * contraction)) {
            break;
        }
    }
    return finish_refinement(&r, s, err);
}
