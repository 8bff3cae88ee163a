/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 1532094103. */
#include "inputs.h"
#include <math.h>
#include <stdlib.h>

static int compare_numbers(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Returns the number of rows that have a value. */
static size_t learn_median(lr_rows rows, const lr_table_column *column,
                           const lr_table_column *weights, lr_learned *learned,
                           lr_arena *work) {
    struct {
        double value, weight;
    } *x = lr_new_array(work, rows.count, sizeof *x);
    size_t n = 0, k = 0;
    double total = 0.0, below = 0.0;
    for (size_t i = 0; i < rows.count && x != NULL; i++) {
        x[n].value = column->values[lr_row(rows, i)];
        x[n].weight = weights != NULL ? weights->values[lr_row(rows, i)] : 1.0;
        total += isnan(x[n].value) ? 0.0 : x[n++].weight;
    }
    if (n > 0) {
        qsort(x, n, sizeof *x, compare_numbers);
        while (k + 1 < n && below + x[k].weight < total * (0.5 - 1e-12)) {
            below += x[k++].weight;
        }
        bool tied = k + 1 < n && below + x[k].weight < total * (0.5 + 1e-12);
        learned->median = x[k].value / 2 + x[tied ? k + 1 : k].value / 2;
    }
    return n;
}

static lr_status learn_input(lr_rows training, const lr_design *d,
                             const lr_table_column *weights, lr_learned *in,
                             lr_arena *arena, lr_error *err) {
    const lr_table_column *column;
    LR_TRY(lr_column_for(training.table, in->input, &column, err));
    in->input.name = lr_new_text(arena, "%s", column->name);
    in->input.place = (size_t)(column - training.table->columns);
    in->dates = column->dates && !in->input.categorical;
    size_t found = 1;
    if (in->input.categorical) {
        LR_TRY(lr_learn_levels(training, column, in, arena, err));
        found = in->level_count;
    } else if (d->fill || d->degree > 1) {
        lr_arena work = {0};
        found = learn_median(training, column, weights, in, &work);
        arena->failed |= work.failed;
        lr_arena_free(&work);
        in->summary =
            d->degree > 1 ? lr_new_array(arena, 1, sizeof *in->summary) : NULL;
    }
    LR_TRY(lr_arena_status(arena, err));
    if (found == 0) {
        return LR_FAIL(err, LR_INVALID, "%.60s has no values", column->name);
    }
    if (in->level_count > LR_MOST_LEVELS) {
        return LR_FAIL(err, LR_INVALID, "%.60s has %zu levels; the limit is %d",
                       column->name, in->level_count, LR_MOST_LEVELS);
    }
    return LR_OK;
}

static bool is_valid_term(const lr_formula *f, lr_term term) {
    bool valid = term.degree > 0 && term.degree <= LR_MOST_DEGREE;
    for (size_t k = 0; k < term.degree && valid; k++) {
        valid = term.factors[k] < f->input_count;
        for (size_t i = 0; i < k && valid; i++) {
            valid = term.factors[i] != term.factors[k] ||
                    !f->inputs[term.factors[k]].categorical;
        }
    }
    return valid;
}

lr_status lr_start_design(lr_rows training, const lr_formula *f, lr_design *d,
                          lr_arena *arena, lr_error *err) {
    *d = (lr_design){.input_count = f->input_count, .degree = 1};
    d->no_intercept = f->no_intercept;
    d->fill = f->fill;
    d->every_level = f->every_level;
    for (size_t t = 0; t < f->term_count; t++) {
        if (!is_valid_term(f, f->terms[t])) {
            return LR_FAIL(err, LR_INVALID,
                           "term %zu must multiply 1 to %d of the inputs, and "
                           "no category twice",
                           t + 1, LR_MOST_DEGREE);
        }
        d->degree =
            f->terms[t].degree > d->degree ? f->terms[t].degree : d->degree;
    }
    const lr_table_column *weights = NULL;
    if (f->weights != NULL) {
        lr_input by = {.name = f->weights};
        LR_TRY(lr_column_for(training.table, by, &weights, err));
    }
    d->inputs = lr_new_array(arena, f->input_count, sizeof *d->inputs);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < f->input_count; j++) {
        d->inputs[j].input = f->inputs[j];
        d->inputs[j].input.place = j > 0 ? d->inputs[j - 1].input.place + 1 : 0;
        LR_TRY(learn_input(training, d, weights, &d->inputs[j], arena, err));
    }
    return lr_list_columns(d, f, arena, err);
}

lr_status lr_learn_design(lr_rows training, const lr_formula *formula,
                          lr_design *d, lr_arena *arena, lr_error *err) {
    LR_TRY(lr_start_design(training, formula, d, arena, err));
    lr_summarise_inputs(d, training);
    return lr_drop_redundant_powers(d, NULL, arena, err);
}
