/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 2392115030. */
#include "../design/absorbed.h"
#include "../design/inputs.h"
#include "model-basis.h"
#include "residuals.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <linreg/vector.h>
#include <stdlib.h>

typedef struct {
    const lr_model *model;
    const lr_fit *fit;
    lr_rows rows;
    double threshold, margin, sigma;
    double of_ones; /* the intercept's part of a leverage, for a weight of 1 */

    lr_matrix X;             /* room for a block */
    double *offset;          /* each centred column's mean, from rounding */
    lr_odd_rows *odd;        /* of each column */
    size_t *suspects, count; /* places among the rows, in order */
    lr_influential found;
} row_search;

static double weight_at(const row_search *s, size_t i) {
    return s->fit->weights != NULL ? s->fit->weights[i] : 1.0;
}

static double cook_from(const row_search *s, double r, double h,
                        double one_minus_h) {
    double ratio = r / (s->sigma * one_minus_h);
    return ratio * ratio * h / (double)s->fit->rank;
}

static void keep_if_above(row_search *s, size_t i, double cook) {
    if (cook > s->threshold) {
        s->found.rows[s->found.count++] = (lr_influential_row){cook, i};
    }
}

/* From its inputs' ranges, a bound on how far a column strays from its centre.
 * It is NaN if they give none, as for a spline. */
static double reach_of_column(const row_search *s, size_t t) {
    const lr_design *d = &s->model->design;
    const lr_design_column *c = &d->terms[t];
    double low = 0.0, high = 1.0;
    for (size_t k = 0; k < c->degree; k++) {
        const lr_learned *in = &d->inputs[c->factors[k].input];
        double a = in->input.categorical ? 0.0 : in->low - in->shift;
        double b = in->input.categorical ? 1.0 : in->high - in->shift;
        high = k == 0 ? b : fmax(-low, high) * fmax(-a, b);
        low = k == 0 ? a : -high;
    }
    double mean = s->fit->mean[t];
    return s->fit->ols->levels ? high - low : fmax(high - mean, mean - low);
}

/* `reach` bounds the norm of the row's coordinates along the slopes' axes. */
static bool is_suspect(const row_search *s, size_t i, double reach) {
    double h = 1.001 * (weight_at(s, i) * (s->of_ones + reach * reach) +
                        lr_level_leverage(s->fit, i));
    double r = lr_weighted_residual(s->fit, i);
    bool harmless = 1.0 - h > fmax(s->margin, 0.1) &&
                    cook_from(s, r, h, 1.0 - h) <= s->threshold;
    return !harmless && !lr_is_alone(s->fit, i);
}

static lr_status list_suspects(row_search *s, lr_arena *work, lr_error *err) {
    lr_matrix B = s->fit->ols->basis;
    double *norm = lr_new_vector(work, B.rows), slack = 0.0;
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j < B.rows; j++) {
        for (size_t k = 0; k < B.cols; k++) {
            norm[j] = hypot(norm[j], LR_AT(B, j, k));
        }
        slack += j ? 4 * DBL_EPSILON * fabs(s->fit->mean[j - 1]) * norm[j] : 0;
    }
    double furthest = slack; /* in a tall table, this clears every row unread */
    for (size_t j = 1; j < B.rows; j++) {
        furthest += norm[j] * reach_of_column(s, j - 1);
    }
    size_t cleared = 0;
    while (cleared < s->rows.count && !is_suspect(s, cleared, furthest)) {
        cleared++;
    }
    if (cleared == s->rows.count) {
        return LR_OK;
    }
    for (size_t first = 0; first < s->rows.count; first += s->X.rows) {
        LR_TRY(lr_centred_block(s->model, s->rows, first, &s->X, s->odd, err));
        lr_centre_on_levels(s->fit->ols->levels, NULL, first, s->X);
        double sum[LR_ROWS_AT_ONCE] = {0}, share[LR_ROWS_AT_ONCE] = {0};
        for (size_t i = 0; i < s->X.rows; i++) {
            share[i] = weight_at(s, first + i) * norm[0] * norm[0];
        }
        for (size_t j = 0; j < s->X.cols; j++) {
            const double *x = lr_column(s->X, j);
            s->offset[j] += lr_dot(share, x, s->X.rows);
            for (size_t i = 0; i < s->X.rows; i++) {
                sum[i] += fabs(x[i]) * norm[j + 1];
            }
        }
        for (size_t i = 0; i < s->X.rows; i++) {
            if (is_suspect(s, first + i, sum[i] + slack)) {
                s->suspects[s->count++] = first + i;
            }
        }
    }
    return LR_OK;
}

static bool has_own_column(const row_search *s, size_t i) {
    bool found = false;
    for (size_t j = 0; j < s->X.cols; j++) {
        found |= s->odd[j].count == 1 && s->odd[j].last == i;
    }
    return found;
}

/* Only those that need a refit remain suspects. */
static lr_status measure_suspects(row_search *s, lr_arena *work,
                                  lr_error *err) {
    lr_matrix B = s->fit->ols->basis;
    size_t *list = lr_new_array(work, s->count, sizeof *list);
    lr_matrix Q = lr_new_matrix(work, LR_ROWS_AT_ONCE, B.cols);
    s->found.rows = lr_new_array(work, s->count, sizeof *s->found.rows);
    LR_TRY(lr_arena_status(work, err));
    lr_rows rows = {s->rows.table, list, s->count};
    for (size_t k = 0; k < rows.count; k++) {
        list[k] = lr_row(s->rows, s->suspects[k]);
    }

    s->count = 0;
    for (size_t first = 0; first < rows.count; first += Q.rows) {
        LR_TRY(lr_centred_block(s->model, rows, first, &s->X, NULL, err));
        lr_centre_on_levels(s->fit->ols->levels, s->suspects, first, s->X);
        Q.rows = s->X.rows;
        for (size_t j = 0; j < s->X.cols; j++) {
            for (size_t k = 0; k < Q.rows; k++) {
                LR_AT(s->X, k, j) -= s->offset[j];
            }
        }
        double of_slopes[LR_ROWS_AT_ONCE] = {0};
        if (s->X.cols > 0 && B.cols > 0) {
            lr_multiply(s->X, lr_block(B, 1, 0, s->X.cols, B.cols), Q);
            lr_leverages(Q, of_slopes);
        }
        for (size_t k = 0; k < Q.rows; k++) {
            size_t i = s->suspects[first + k];
            double h = weight_at(s, i) * (s->of_ones + of_slopes[k]) +
                       lr_level_leverage(s->fit, i);
            double r = lr_weighted_residual(s->fit, i);
            if (1.0 - h > s->margin) {
                keep_if_above(s, i, cook_from(s, r, h, 1.0 - h));
            } else if (!has_own_column(s, i)) {
                s->suspects[s->count++] = i;
            }
        }
    }
    return LR_OK;
}

typedef struct {
    const lr_design *design;
    const lr_table *table;
    size_t *list;
} other_rows;

static lr_status read_other_rows(const void *context, size_t first, lr_matrix F,
                                 lr_matrix low, lr_error *err) {
    const other_rows *o = context;
    lr_rows rows = {o->table, o->list + first, F.rows};
    return lr_design_rows(o->design, rows, F, low, err);
}

static lr_status fit_other_rows(const row_search *s, const size_t *out,
                                size_t count, lr_fit *rest, lr_arena *work,
                                lr_error *err) {
    size_t m = s->rows.count - count;
    other_rows o = {&s->model->design, s->rows.table,
                    lr_new_array(work, m, sizeof(size_t))};
    double *r = lr_new_vector(work, m), *w = lr_new_vector(work, m);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0, k = 0; k < m; i++) {
        if (i - k >= count || out[i - k] != i) {
            o.list[k] = lr_row(s->rows, i);
            r[k] = s->fit->residuals[i];
            w[k++] = weight_at(s, i);
        }
    }
    lr_source source = {m, s->X.cols, r, s->fit->weights != NULL ? w : NULL,
                        .read = read_other_rows, .context = &o};
    return lr_fit_without(s->fit, source, out, rest, err);
}

static lr_status judge_by_refit(row_search *s, size_t i, const lr_fit *rest,
                                lr_arena *work, lr_error *err) {
    size_t row = lr_row(s->rows, i);
    lr_matrix x = lr_block(s->X, 0, 0, 1, s->X.cols);
    double *a = lr_new_vector(work, 2 * x.cols + 2), r;
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_design_matrix(&s->model->design,
                            (lr_rows){s->rows.table, &row, 1}, x, err));
    double one_minus_h = lr_measure_by_refit(s->fit, rest, i, x, a, &r);
    keep_if_above(s, i, cook_from(s, r, 1.0 - one_minus_h, one_minus_h));
    return LR_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call halves the list. */
static lr_status refit_suspects(row_search *s, const size_t *out, size_t count,
                                lr_error *err) {
    lr_arena work = {0};
    lr_fit rest = {0};
    lr_status status = LR_OK;
    if (count <= s->fit->rank) {
        status = fit_other_rows(s, out, count, &rest, &work, err);
    }
    bool has_distance = rest.rank + count > s->fit->rank;
    if (status == LR_OK && has_distance && count == 1) {
        status = judge_by_refit(s, *out, &rest, &work, err);
    }
    lr_fit_free(&rest);
    lr_arena_free(&work);
    if (status != LR_OK || !has_distance || count == 1) {
        return status;
    }
    LR_TRY(refit_suspects(s, out, count / 2, err));
    return refit_suspects(s, out + count / 2, count - count / 2, err);
}

/* The two rows of a pair may differ only by rounding. */
static int larger_cook_first(const void *first, const void *second) {
    const lr_influential_row *a = first, *b = second;
    bool tied = fabs(a->cook - b->cook) <= 1e-9 * fmin(a->cook, b->cook);
    int order = tied ? 0 : lr_compare_numbers(b, a);
    return order != 0 ? order : (a->row > b->row) - (a->row < b->row);
}

static lr_status sift_for_influence(row_search *s, lr_arena *work,
                                    lr_error *err) {
    LR_TRY(lr_check_diagnosable(s->model, &s->rows, work, err));
    const lr_fit *fit = s->fit;
    if (fit->rows <= fit->rank || fit->miss <= fit->ols->rounding) {
        return LR_OK;
    }
    s->margin = lr_leverage_margin(fit);
    s->sigma = lr_sigma_of(fit);
    s->of_ones =
        fit->ols->basis.cols > 0 ? pow(LR_AT(fit->ols->basis, 0, 0), 2) : 0.0;
    s->X = lr_new_matrix(work, LR_ROWS_AT_ONCE, fit->cols);
    s->offset = lr_new_vector(work, fit->cols);
    s->odd = lr_new_array(work, fit->cols, sizeof *s->odd);
    s->suspects = lr_new_array(work, fit->rows, sizeof *s->suspects);
    LR_TRY(list_suspects(s, work, err));
    LR_TRY(measure_suspects(s, work, err));
    LR_TRY(s->count ? refit_suspects(s, s->suspects, s->count, err) : LR_OK);
    qsort(s->found.rows, s->found.count, sizeof *s->found.rows,
          larger_cook_first);
    return LR_OK;
}

lr_status lr_find_influential(const lr_model *model, lr_rows training,
                              double threshold, lr_influential *found,
                              lr_arena *arena, lr_error *err) {
    lr_arena work = {0};
    model = lr_dense_model(model);
    row_search s = {model, &model->fit, training, .threshold = threshold};
    lr_status status = sift_for_influence(&s, &work, err);
    *found = (lr_influential){0};
    if (status == LR_OK) {
        found->rows = lr_new_array(arena, s.found.count, sizeof *found->rows);
        status = lr_arena_status(arena, err);
    }
    for (size_t k = 0; k < s.found.count && status == LR_OK; k++) {
        found->rows[found->count++] = s.found.rows[k];
    }
    lr_arena_free(&work);
    return status;
}
