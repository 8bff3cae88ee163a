/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3477612831. */
#include "inputs.h"
#include <linreg/twofold.h>
#include <math.h>

#define DESIGN_BLOCK 256

static lr_status refuse_logarithm(lr_rows rows, size_t i,
                                  const lr_table_column *column,
                                  lr_error *err) {
    char place[LR_LEVEL_BYTES];
    return LR_FAIL(err, LR_INVALID,
                   "%s, column %.60s: a logarithm needs a value above zero",
                   lr_place_of(rows, i, place), column->name);
}

static lr_status evaluate_input(const lr_design *d, const lr_learned *in,
                                const lr_table_column *column, lr_rows rows,
                                double *value, lr_error *err) {
    if (in->input.categorical) {
        for (size_t i = 0, level; i < rows.count; i++) {
            bool known = lr_find_level(d, in, column, lr_row(rows, i), &level);
            value[i] = known ? (double)level : (double)NAN;
        }
        return LR_OK;
    }
    for (size_t i = 0; i < rows.count; i++) {
        double x = column->values[lr_row(rows, i)];
        x = isnan(x) && d->fill ? in->median : x;
        if (in->input.log && x <= 0.0) {
            return refuse_logarithm(rows, i, column, err);
        }
        value[i] = in->input.log ? log(x) : x;
    }
    return LR_OK;
}

static double dummy(double value, double level) {
    return isnan(value) ? value : (double)(value == level);
}

static void multiply_factors(const lr_design *d, const lr_design_column *c,
                             lr_matrix V, double *product) {
    for (size_t k = 0; k < c->degree; k++) {
        const lr_learned *in = &d->inputs[c->factors[k].input];
        const double *value = lr_column(V, c->factors[k].input);
        double level = (double)c->factors[k].level, shift = in->shift;
        bool category = in->input.categorical;
        for (size_t i = 0; i < V.rows; i++) {
            double x = category ? dummy(value[i], level) : value[i] - shift;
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
            double x = LR_AT(V, i, f.input);
            x = in->input.categorical ? dummy(x, (double)f.level) : x;
            product = lr_dd_multiply(product, lr_two_sum(x, -in->shift));
        }
        low[i] = (product.high - rounded[i]) + product.low;
    }
}

static lr_status fill_blocks(const lr_design *d, lr_rows rows, lr_matrix F,
                             lr_matrix low, lr_arena *work, lr_error *err) {
    size_t n = d->input_count, list[DESIGN_BLOCK];
    lr_matrix V = lr_new_matrix(
        work, rows.count < DESIGN_BLOCK ? rows.count : DESIGN_BLOCK, n);
    size_t *place = lr_new_array(work, n, sizeof *place);
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j < n; j++) {
        const lr_table_column *column;
        LR_TRY(lr_column_for(rows.table, d->inputs[j].input, &column, err));
        place[j] = (size_t)(column - rows.table->columns);
    }
    for (size_t first = 0; first < rows.count; first += V.rows) {
        V.rows = rows.count - first < V.rows ? rows.count - first : V.rows;
        for (size_t i = 0; i < V.rows; i++) {
            list[i] = lr_row(rows, first + i);
        }
        lr_rows some = {rows.table, list, V.rows};
        for (size_t j = 0; j < n; j++) {
            LR_TRY(evaluate_input(d, &d->inputs[j],
                                  &rows.table->columns[place[j]], some,
                                  lr_column(V, j), err));
        }
        for (size_t t = 0; t < d->count; t++) {
            multiply_factors(d, &d->terms[t], V, &LR_AT(F, first, t));
        }
        for (size_t t = 0; t < low.cols; t++) {
            find_low_part(d, &d->terms[t], V, &LR_AT(F, first, t),
                          &LR_AT(low, first, t));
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
