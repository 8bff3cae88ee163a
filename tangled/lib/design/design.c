/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 3285630224. */
#include "inputs.h"

/* The degree of a term's highest column, or 0 if the term is not valid. */
static size_t degree_of_term(const lr_formula *f, lr_term term) {
    size_t degree = 0;
    for (size_t k = 0; k < term.degree && degree <= LR_MOST_DEGREE; k++) {
        if (term.factors[k] >= f->input_count) {
            return 0;
        }
        lr_input in = f->inputs[term.factors[k]];
        for (size_t i = 0; i < k; i++) {
            if (term.factors[i] == term.factors[k] &&
                (in.categorical || in.kind >= LR_POWERS)) {
                return 0;
            }
        }
        degree += in.kind == LR_POWERS ? in.lowest + in.df - 1 : 1;
    }
    return degree <= LR_MOST_DEGREE ? degree : 0;
}

static lr_status copy_formula(const lr_formula *f, lr_design *d,
                              lr_arena *arena, lr_error *err) {
    *d = (lr_design){.input_count = f->input_count, .degree = 1};
    d->no_intercept = f->no_intercept;
    d->fill = f->fill;
    d->every_level = f->every_level;
    d->inputs = lr_new_array(arena, f->input_count, sizeof *d->inputs);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < f->input_count; j++) {
        d->inputs[j].input = f->inputs[j];
        if (!lr_is_valid_input(d, j)) {
            return LR_FAIL(err, LR_INVALID, "input %zu is malformed", j + 1);
        }
    }
    for (size_t t = 0; t < f->term_count; t++) {
        size_t degree = degree_of_term(f, f->terms[t]);
        if (degree == 0) {
            return LR_FAIL(err, LR_INVALID,
                           "term %zu must multiply 1 to %d of the inputs, and "
                           "no category twice",
                           t + 1, LR_MOST_DEGREE);
        }
        d->degree = degree > d->degree ? degree : d->degree;
    }
    return LR_OK;
}

lr_status lr_start_design(lr_rows training, const lr_formula *f, lr_design *d,
                          lr_arena *arena, lr_error *err) {
    LR_TRY(copy_formula(f, d, arena, err));
    const lr_table_column *weights = NULL;
    if (f->weights != NULL) {
        lr_input by = {.name = f->weights};
        LR_TRY(lr_column_for(training.table, by, &weights, err));
    }
    for (size_t j = 0; j < f->input_count; j++) {
        if (j > 0 && f->inputs[j].place == 0) {
            d->inputs[j].input.place = d->inputs[j - 1].input.place + 1;
        }
        LR_TRY(lr_learn_input(training, weights, d, j, arena, err));
    }
    return lr_list_columns(d, f, arena, err);
}

lr_status lr_learn_design(lr_rows training, const lr_formula *formula,
                          lr_design *d, lr_arena *arena, lr_error *err) {
    LR_TRY(lr_start_design(training, formula, d, arena, err));
    if (d->degree > 1) {
        lr_summarise_inputs(d, training);
    }
    return lr_drop_redundant_powers(d, NULL, arena, err);
}
