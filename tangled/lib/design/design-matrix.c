/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 108225899. */
#include "inputs.h"
#include <linreg/twofold.h>
#include <math.h>
#include <string.h>

#define DESIGN_BLOCK 256

/* Fills column j of V, given the columns before it. */
static lr_status evaluate_block(const lr_design *d, size_t j,
                                const lr_table_column *column, lr_rows rows,
                                lr_matrix V, lr_error *err) {
    const lr_learned *in = &d->inputs[j];
    double *value = lr_column(V, j);
    if (in->input.kind >= LR_POWERS) {
        memcpy(value, lr_column(V, in->input.operand), V.rows * sizeof *value);
    } else if (in->input.categorical) {
        for (size_t i = 0, level; i < rows.count; i++) {
            bool known = lr_find_level(d, in, column, lr_row(rows, i), &level);
            value[i] = known ? (double)level : (double)NAN;
        }
    } else {
        return lr_evaluate_input(d, in, column, rows, value, err);
    }
    return LR_OK;
}

static double dummy(double value, double level) {
    return isnan(value) ? value : (double)(value == level);
}

static double value_of_factor(const lr_learned *in, size_t level, double x) {
    if (in->input.kind == LR_SPLINE) {
        return lr_spline_basis(&in->spline, level + 1, x);
    }
    return in->input.categorical ? dummy(x, (double)level) : x;
}

static void multiply_factors(const lr_design *d, const lr_design_column *c,
                             lr_matrix V, double *product) {
    for (size_t k = 0; k < c->degree; k++) {
        lr_factor f = c->factors[k];
        const lr_learned in = d->inputs[f.input];
        const double *value = lr_column(V, f.input);
        for (size_t i = 0; i < V.rows; i++) {
            double x = value_of_factor(&in, f.level, value[i]) - in.shift;
            product[i] = k > 0 ? product[i] * x : x;
        }
    }
}

static void find_low_part(const lr_design *d, const lr_design_column *c,
                          lr_matrix V, const double *rounded, double *low) {
    for (size_t i = 0; i < V.rows; i++) {
        lr_dd product = {1.0, 0.0};
        for (size_t k = 0; k < c->degree; k++) {
            lr_factor f = c->factors[k];
            const lr_learned *in = &d->inputs[f.input];
            double x = value_of_factor(in, f.level, LR_AT(V, i, f.input));
            product = lr_dd_multiply(product, lr_two_sum(x, -in->shift));
        }
        low[i] = (product.high - rounded[i]) + product.low;
    }
}

/* The input that a column is, if it is one number as it stands; or else NULL.
 */
static const lr_learned *plain_input(const lr_design *d, size_t t) {
    const lr_learned *in = &d->inputs[d->terms[t].factors[0].input];
    bool number = in->input.kind < LR_POWERS && !in->input.categorical;
    return number && d->terms[t].degree == 1 && in->shift == 0.0 ? in : NULL;
}

/* Plain columns go straight into F. The inputs of the others are marked. */
static lr_status fill_plain_columns(const lr_design *d, lr_rows rows,
                                    const lr_table_column **columns,
                                    lr_matrix F, bool *needed, lr_error *err) {
    size_t start = lr_row(rows, 0), run = 0;
    while (run < rows.count && lr_row(rows, run) == start + run) {
        run++;
    }
    for (size_t t = 0; t < d->count; t++) {
        const lr_learned *in = plain_input(d, t);
        const lr_table_column *c = in != NULL ? columns[in - d->inputs] : NULL;
        if (c != NULL && run == rows.count && !d->fill && !in->input.log) {
            memcpy(lr_column(F, t), c->values + start, run * sizeof(double));
        } else if (in != NULL) {
            LR_TRY(lr_evaluate_input(d, in, c, rows, lr_column(F, t), err));
        }
        for (size_t k = 0; k < d->terms[t].degree && in == NULL; k++) {
            size_t j = d->terms[t].factors[k].input;
            needed[j] = true;
            needed[d->inputs[j].input.operand] |=
                d->inputs[j].input.kind == LR_SPLINE;
        }
    }
    return LR_OK;
}

static lr_status fill_blocks(const lr_design *d, lr_rows rows, lr_matrix F,
                             lr_matrix low, lr_arena *work, lr_error *err) {
    size_t n = d->input_count, list[DESIGN_BLOCK], others = 0;
    const lr_table_column **columns = lr_new_array(work, n, sizeof(void *));
    bool *needed = lr_new_array(work, n, sizeof *needed);
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j < n; j++) {
        LR_TRY(lr_column_for(rows.table, d->inputs[j].input, &columns[j], err));
    }
    LR_TRY(rows.count > 0 ? fill_plain_columns(d, rows, columns, F, needed, err)
                          : LR_OK);
    for (size_t j = 0; j < n; j++) {
        others = needed[j] ? j + 1 : others;
    }
    for (size_t t = 0; t < low.cols; t++) {
        memset(lr_column(low, t), 0, rows.count * sizeof(double));
    }
    lr_matrix V = lr_new_matrix(
        work, rows.count < DESIGN_BLOCK ? rows.count : DESIGN_BLOCK, others);
    LR_TRY(lr_arena_status(work, err));
    for (size_t first = 0; first < rows.count && others > 0; first += V.rows) {
        V.rows = rows.count - first < V.rows ? rows.count - first : V.rows;
        for (size_t i = 0; i < V.rows; i++) {
            list[i] = lr_row(rows, first + i);
        }
        lr_rows some = {rows.table, list, V.rows};
        for (size_t j = 0; j < others; j++) {
            LR_TRY(needed[j] ? evaluate_block(d, j, columns[j], some, V, err)
                             : LR_OK);
        }
        for (size_t t = 0; t < d->count; t++) {
            if (plain_input(d, t) != NULL) {
                continue;
            }
            multiply_factors(d, &d->terms[t], V, &LR_AT(F, first, t));
            if (t < low.cols) {
                find_low_part(d, &d->terms[t], V, &LR_AT(F, first, t),
                              &LR_AT(low, first, t));
            }
        }
    }
    return LR_OK;
}

lr_status lr_design_rows(const lr_design *d, lr_rows rows, lr_matrix F,
                         lr_matrix low, lr_error *err) {
    lr_arena work = {0};
    lr_status status = fill_blocks(d, rows, F, low, &work, err);
    lr_arena_free(&work);
    return status;
}

lr_status lr_design_matrix(const lr_design *d, lr_rows rows, lr_matrix F,
                           lr_error *err) {
    LR_TRY(lr_check_matrix(F, err));
    return lr_design_rows(d, rows, F, (lr_matrix){0}, err);
}
