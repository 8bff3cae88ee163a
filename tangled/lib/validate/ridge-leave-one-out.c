/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 3198502126. */
#include "../design/inputs.h"
#include "../fit/gram-spectrum.h"
#include "leave-one-out.h"
#include "moving-scales.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

typedef struct {
    lr_training t;
    lr_ridge_rows rows;
    lr_matrix to_U;      /* V, each column over its sigma */
    lr_matrix removed_y; /* axes by penalties */
    double *ones;        /* for each axis */
    bool intercept;
    bool saturated; /* every leverage is 1 when there is no penalty */
    double margin;  /* the least 1 - h that rounding leaves accurate */
    bool *singleton, *refit;
} ridge;

/* Fills in U and the changes in the variances, from the features in Z. */
static void standardise(ridge *r, size_t first) {
    const lr_problem *s = &r->t.s;
    lr_ridge_rows *b = &r->rows;
    size_t m = b->U.rows = b->U_squared.rows = b->change_squared.rows =
        b->Z.rows;
    double most[LR_RIDGE_BLOCK] = {0};
    for (size_t i = 0; i < m; i++) {
        double weight =
            s->rows.weights != NULL ? s->rows.weights[first + i] : 1.0;
        b->share[i] = weight / s->weight;
        b->root[i] = sqrt(b->share[i] * (double)s->Z.rows);
        b->even[i] = b->share[i] / (1.0 - b->share[i]);
        b->own[i] = pow(1.0 + b->even[i], r->intercept ? 2 : 1);
    }
    for (size_t j = 0; j < b->Z.cols; j++) {
        double unit = s->constant[j] ? 0.0 : 1.0 / s->scale[j];
        double mean = s->mean[j], low = s->mean_low[j];
        double *z = lr_column(b->Z, j),
               *squared = lr_column(b->change_squared, j);
        for (size_t i = 0; i < m; i++) {
            double q = (z[i] - mean - low) * unit * b->root[i];
            double change = lr_change_of(b, i, q);
            z[i] = q;
            squared[i] = change * change;
            most[i] = most[i] > change * change ? most[i] : change * change;
        }
    }
    for (size_t i = 0; i < m; i++) {
        b->largest[i] = fmax(b->even[i], sqrt(most[i]));
    }
    lr_multiply(b->Z, r->to_U, b->U);
}

static void square(lr_matrix from, lr_matrix to) {
    for (size_t k = 0; k < from.cols; k++) {
        for (size_t i = 0; i < from.rows; i++) {
            LR_AT(to, i, k) = LR_AT(from, i, k) * LR_AT(from, i, k);
        }
    }
}

/* Finds the residuals and 1 - h with the scales as they are. */
static void hold_scales_fixed(ridge *r, size_t first) {
    lr_ridge_rows *b = &r->rows;
    lr_matrix U = b->U, removed = b->removed, removed_y = r->removed_y;
    b->top.rows = b->bottom.rows = U.rows;
    lr_matrix U_squared = b->U_squared, E = b->top, D = b->bottom;
    lr_multiply(U, removed_y, E);
    square(U, U_squared); /* entry by entry */
    lr_multiply(U_squared, removed, D);
    if (r->saturated) {
        return;
    }
    double residual[LR_RIDGE_BLOCK], spare[LR_RIDGE_BLOCK];
    lr_times(U, b->spectrum.uty, residual);
    lr_times(U_squared, r->ones, spare);
    for (size_t i = 0; i < U.rows; i++) {
        double y = (r->t.s.rows.y[first + i] - r->t.s.y_mean) * b->root[i];
        residual[i] = y - residual[i];
        spare[i] = 1.0 - (r->intercept ? b->share[i] : 0.0) - spare[i];
        for (size_t k = 0; k < D.cols && !(spare[i] > r->margin); k++) {
            r->refit[first + i] |= !(LR_AT(D, i, k) + spare[i] > r->margin);
        }
    }
    for (size_t k = 0; k < E.cols; k++) {
        lr_axpy(1.0, residual, lr_column(E, k), U.rows);
        lr_axpy(1.0, spare, lr_column(D, k), U.rows);
    }
}

static lr_status score_block(ridge *r, lr_cv *cv, size_t first, lr_error *err) {
    lr_ridge_rows *b = &r->rows;
    size_t m = b->U.rows;
    for (size_t i = 0; i < m; i++) {
        r->refit[first + i] |= !(b->largest[i] <= LR_MOST_CHANGE);
        b->skip[i] = r->singleton[first + i] || r->refit[first + i];
    }
    lr_move_scales(b);
    lr_folds each_row = {.count = cv->rows.count};
    for (size_t i = first; i < first + m; i++) {
        if (r->refit[i] && !r->singleton[i]) {
            LR_TRY(lr_run_fold(cv, each_row, i, err));
        } else {
            lr_add_errors(cv, &i,
                          lr_block(b->top, i - first, 0, 1, b->top.cols));
        }
    }
    return LR_OK;
}

/* `slopes` is room for those along the axes. */
static void shrink(ridge *r, const double *strengths, lr_matrix slopes) {
    lr_ridge_rows *b = &r->rows;
    lr_spectrum s = b->spectrum;
    for (size_t t = 0; t < slopes.cols; t++) {
        double lambda = b->lambda[t] = strengths[t] / r->t.s.weight;
        for (size_t k = 0; k < s.count; k++) {
            double removed = 1.0 / (1.0 + s.sigma[k] * s.sigma[k] / lambda);
            LR_AT(b->removed, k, t) = removed;
            LR_AT(r->removed_y, k, t) = removed * s.uty[k];
            LR_AT(slopes, k, t) = s.uty[k] / (s.sigma[k] + lambda / s.sigma[k]);
        }
    }
    lr_multiply(s.V, slopes, b->w);
    for (size_t k = 0; k < s.count; k++) {
        r->ones[k] = 1.0;
        for (size_t j = 0; j < s.V.rows; j++) {
            LR_AT(r->to_U, j, k) = LR_AT(s.V, j, k) / s.sigma[k];
        }
    }
}

static lr_status start_ridge(ridge *r, lr_cv *cv, lr_spectrum s, lr_arena *work,
                             lr_error *err) {
    const lr_prepared *p = &r->t.p;
    lr_ridge_rows *b = &r->rows;
    size_t m = p->rows.count, n = s.V.rows, count = cv->v->count;
    r->intercept = !cv->method.options.no_intercept;
    r->saturated = s.count + (r->intercept ? 1 : 0) == m;
    double condition = s.count > 0 ? s.sigma[0] / s.sigma[s.count - 1] : 1.0;
    r->margin =
        fmin(0.5, 1e5 * DBL_EPSILON * pow(condition, r->t.s.by_gram ? 2 : 1));
    r->singleton = lr_find_singleton_levels(&p->design, p->rows, work);
    r->refit = lr_find_rows_that_add_powers(&p->design, p->rows, work);
    r->to_U = lr_new_matrix(work, n, s.count);
    r->removed_y = lr_new_matrix(work, s.count, count);
    r->ones = lr_new_vector(work, s.count);
    b->spectrum = s;
    b->lambda = lr_new_vector(work, count);
    b->removed = lr_new_matrix(work, s.count, count);
    b->w = lr_new_matrix(work, n, count);
    lr_matrix slopes = lr_new_matrix(work, s.count, count);
    LR_TRY(lr_arena_status(work, err));
    shrink(r, cv->v->strengths, slopes);
    return lr_start_ridge_rows(b, m, work, err);
}

/* They are left out if a slope is beyond the range of a double. */
static lr_status keep_fits(const ridge *r, lr_cv *cv, lr_error *err) {
    lr_matrix w = r->rows.w;
    lr_matrix theta = lr_new_matrix(cv->arena, w.rows + 1, w.cols);
    LR_TRY(lr_arena_status(cv->arena, err));
    lr_copy(w, lr_block(theta, 1, 0, w.rows, w.cols));
    for (size_t k = 0; k < w.cols; k++) {
        if (lr_restore_units(&r->t.s, lr_column(theta, k), NULL) != LR_OK) {
            return LR_OK;
        }
    }
    cv->v->theta = theta;
    return LR_OK;
}

lr_status lr_leave_one_out_of_ridge(lr_cv *cv, lr_arena *work, lr_error *err) {
    lr_method m = cv->method;
    ridge r;
    lr_spectrum spectrum;
    LR_TRY(
        lr_prepare_training(cv->shared, cv->rows, m, false, &r.t, work, err));
    LR_TRY(lr_quick_spectrum(&r.t.s, !m.options.no_intercept, NULL, &spectrum,
                             work, err));
    if (!cv->spaced) {
        lr_space_for_ridge(spectrum, 1.0 / r.t.s.weight, cv->v->strengths,
                           cv->v->count);
    }
    LR_TRY(start_ridge(&r, cv, spectrum, work, err));
    LR_TRY(keep_fits(&r, cv, err));
    lr_source source = r.t.p.source;
    lr_matrix room = r.rows.Z;
    for (size_t first = 0; first < source.rows; first += room.rows) {
        LR_TRY(lr_read_block(&source, first, room, &r.rows.Z, NULL, err));
        standardise(&r, first);
        hold_scales_fixed(&r, first);
        LR_TRY(score_block(&r, cv, first, err));
    }
    return LR_OK;
}
