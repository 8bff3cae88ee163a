/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 2534589201. */
#include "absorbed.h"
#include "inputs.h"
#include <math.h>
#include <stdint.h>

lr_span lr_span_of(const lr_design *d, size_t input) {
    lr_span span = {input, 0, 0};
    bool alone = d->inputs[input].input.categorical && !d->every_level;
    for (size_t t = 0; t < d->count && alone; t++) {
        if (lr_power_of(&d->terms[t], input) > 0) {
            span.first = span.count == 0 ? t : span.first;
            alone = d->terms[t].degree == 1 && t == span.first + span.count++;
        }
    }
    bool whole = span.count + lr_baselines(d) == d->inputs[input].level_count;
    return alone && whole ? span : (lr_span){0};
}

lr_status lr_check_effort(const lr_design *d, size_t rows, bool whole,
                          lr_error *err) {
    size_t count = d->count - d->absorbed.count, most = LR_FEWEST_ABSORBED - 1,
           largest = SIZE_MAX;
    double m = (double)rows, p = (double)count;
    bool slow = m * p * fmin(m, p) > LR_MOST_EFFORT;
    if (!slow && !(whole && m * p > LR_MOST_CELLS)) {
        return LR_OK;
    }
    for (size_t j = 0; j < d->input_count; j++) {
        bool absorbed = d->absorbed.count > 0 && j == d->absorbed.input;
        if (!absorbed && d->inputs[j].level_count > most) {
            most = d->inputs[j].level_count;
            largest = j;
        }
    }
    if (largest == SIZE_MAX) {
        return d->degree == 1
                   ? LR_OK
                   : LR_FAIL(err, LR_INVALID,
                             "the powers and products make %zu columns of %zu "
                             "rows, which would take too %s; use %s",
                             count, rows, slow ? "long" : "much memory",
                             lr_smaller_products(d));
    }
    const char *why = "a penalty, a selection, a bootstrap or a named solver "
                      "needs its dummy variables";
    if (lr_span_of(d, largest).count == 0) {
        why = "it is in an interaction, or with no intercept it is not the "
              "first category";
    } else if (d->absorbed.count > 0) {
        why = "only one category can be";
    }
    return LR_FAIL(err, LR_INVALID,
                   "%zu columns of %zu rows would take too %s, and the %zu "
                   "levels of %.60s cannot be absorbed: %s",
                   count, rows, slow ? "long" : "much memory", most,
                   d->inputs[largest].input.name, why);
}

lr_status lr_choose_absorbed(lr_design *d, size_t rows, const lr_formula *f,
                             lr_fit_options o, lr_error *err) {
    bool allowed = !f->dummies && o.solver == LR_AUTO && !lr_is_penalised(o);
    for (size_t j = 0; j < d->input_count && allowed; j++) {
        if (d->inputs[j].level_count >= LR_FEWEST_ABSORBED) {
            lr_span span = lr_span_of(d, j);
            d->absorbed = span.count > d->absorbed.count ? span : d->absorbed;
        }
    }
    return lr_check_effort(d, rows, false, err);
}

lr_status lr_dense_design(const lr_design *d, lr_design *dense, lr_arena *arena,
                          lr_error *err) {
    *dense = *d;
    if (d->absorbed.count == 0) {
        return LR_OK;
    }
    dense->absorbed = (lr_span){0};
    dense->count -= d->absorbed.count;
    dense->terms = lr_new_array(arena, dense->count, sizeof *dense->terms);
    for (size_t t = 0; t < dense->count && !arena->failed; t++) {
        lr_design_column c = d->terms[lr_dense_place(d, t + 1) - 1];
        size_t *lower = lr_new_array(arena, c.degree, sizeof *lower);
        for (size_t k = 0; k < c.degree && lower != NULL; k++) {
            bool after =
                c.lower[k] > d->absorbed.first && c.lower[k] != SIZE_MAX;
            lower[k] = c.lower[k] - (after ? d->absorbed.count : 0);
        }
        dense->terms[t] = c;
        dense->terms[t].lower = lower;
    }
    return lr_arena_status(arena, err);
}

lr_matrix lr_dense_rows(const lr_design *d, lr_matrix A, size_t spare,
                        lr_arena *arena) {
    size_t rows = A.rows - d->absorbed.count;
    lr_matrix dense = lr_new_matrix(arena, rows + spare, A.cols);
    for (size_t k = 0; k < A.cols && dense.data != NULL; k++) {
        for (size_t j = 0; j < rows; j++) {
            LR_AT(dense, j, k) = LR_AT(A, lr_dense_place(d, j), k);
        }
    }
    return dense;
}

lr_status lr_number_levels(const lr_design *d, lr_rows rows, size_t **level,
                           lr_arena *arena, lr_error *err) {
    *level = NULL;
    if (d->absorbed.count == 0) {
        return LR_OK;
    }
    const lr_learned *in = &d->inputs[d->absorbed.input];
    const lr_table_column *column;
    LR_TRY(lr_column_for(rows.table, in->input, &column, err));
    size_t *number = lr_new_array(arena, in->level_count, sizeof *number);
    *level = lr_new_array(arena, rows.count, sizeof **level);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t t = 0; t < d->absorbed.count; t++) {
        number[d->terms[d->absorbed.first + t].factors[0].level] =
            t + lr_baselines(d);
    }
    for (size_t i = 0, k; i < rows.count; i++) {
        bool known = lr_find_level(d, in, column, lr_row(rows, i), &k);
        (*level)[i] = known ? number[k] : SIZE_MAX;
    }
    return LR_OK;
}

/* The dense rows of a vector or a root, with row j added to the first. A root
 * gains a column for its entry of the diagonal. */
static lr_matrix join_intercept(const lr_design *d, size_t j, lr_matrix A,
                                const double *diagonal, lr_arena *arena) {
    lr_matrix dense = lr_dense_rows(d, A, 0, arena);
    lr_matrix joined =
        lr_new_matrix(arena, dense.rows, A.cols + (diagonal ? 1 : 0));
    if (!arena->failed) {
        lr_copy(dense, lr_block(joined, 0, 0, dense.rows, A.cols));
        for (size_t k = 0; k < joined.cols && j > 0; k++) {
            LR_AT(joined, 0, k) +=
                k == A.cols && diagonal ? diagonal[j] : LR_AT(A, j, k);
        }
    }
    return joined;
}

lr_status lr_hold_level(const lr_model *model, lr_rows row, lr_model *held,
                        lr_arena *arena, lr_error *err) {
    const lr_design *d = &model->design;
    size_t *level, p = d->count + 1;
    *held = *model;
    LR_TRY(lr_number_levels(d, row, &level, arena, err));
    if (level == NULL || *level == SIZE_MAX || model->fit.ols == NULL) {
        return LR_OK;
    }
    size_t j = lr_level_place(d, *level);
    lr_ols *ols = held->fit.ols = lr_new_array(arena, 1, sizeof *ols);
    LR_TRY(lr_arena_status(arena, err));
    LR_TRY(lr_dense_design(d, &held->design, arena, err));
    const lr_ols *own = model->fit.ols;
    ols->basis = join_intercept(d, j, own->basis, own->diagonal, arena);
    ols->null =
        join_intercept(d, j, lr_from_columns(own->null, p, 1), NULL, arena)
            .data;
    lr_covariance *u = &held->covariance;
    if (u->root.rows > 0) {
        u->root = join_intercept(d, j, u->root, u->diagonal, arena);
        u->null =
            join_intercept(d, j, lr_from_columns(u->null, p, 1), NULL, arena)
                .data;
        u->diagonal = NULL;
    }
    held->absorbed = NULL;
    held->fit.y_mean += j > 0 ? model->fit.theta[j] : 0.0;
    held->fit.rank -= d->absorbed.count;
    return lr_dense_slopes(d, &held->fit, arena, err);
}

lr_status lr_dense_slopes(const lr_design *d, lr_fit *fit, lr_arena *arena,
                          lr_error *err) {
    fit->cols -= d->absorbed.count;
    double *mean = lr_new_vector(arena, fit->cols);
    fit->theta =
        lr_dense_rows(d, lr_from_columns(fit->theta, d->count + 1, 1), 0, arena)
            .data;
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < fit->cols; j++) {
        mean[j] = fit->mean[lr_dense_place(d, j + 1) - 1];
    }
    fit->mean = mean;
    return LR_OK;
}
