/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 4122990406. */
#include "leave-one-out.h"
#include "../design/inputs.h"
#include "../infer/model-basis.h"
#include <linreg/leverage.h>
#include <math.h>

bool lr_has_fast_leave_one_out(lr_rows rows, lr_method m) {
    return (!lr_is_penalised(m.options) || m.options.penalty == LR_RIDGE) &&
           !lr_learns_from_values(rows, &m.formula);
}

bool *lr_find_singleton_levels(const lr_design *d, lr_rows rows,
                               lr_arena *work) {
    bool *singleton = lr_new_array(work, rows.count, sizeof *singleton);
    for (size_t j = 0, k; j < d->input_count && !d->every_level; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *c = lr_column_of(rows.table, in->input);
        size_t *tally = lr_new_array(work, in->level_count + 1, sizeof *tally);
        size_t m = in->input.categorical && !work->failed ? rows.count : 0;
        for (size_t i = 0; i < m; i++) {
            lr_find_level(d, in, c, lr_row(rows, i), &k);
            tally[k]++;
        }
        for (size_t i = 0; i < m; i++) {
            lr_find_level(d, in, c, lr_row(rows, i), &k);
            singleton[i] |= tally[k] == 1;
        }
    }
    return singleton;
}

static lr_status by_leverages(lr_cv *cv, const lr_model *model,
                              lr_arena *work, lr_error *err) {
    const lr_fit *fit = &model->fit;
    lr_rows rows = cv->rows;
    lr_folds each_row = {.count = rows.count};

    lr_matrix E = lr_new_matrix(work, rows.count, 1);
    double *e = E.data, *h = lr_new_vector(work, rows.count);
    bool *singleton = lr_find_singleton_levels(&model->design, rows, work);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_model_leverages(model, rows, h, work, err));
    double too_near = lr_leverage_margin(fit);
    for (size_t i = 0; i < rows.count; i++) {
        e[i] = singleton[i] ? (double)NAN : fit->residuals[i] / (1.0 - h[i]);
        if (singleton[i] || 1.0 - h[i] > too_near) {
            lr_add_errors(cv, &i, lr_block(E, i, 0, 1, 1));
        } else {
            LR_TRY(lr_run_fold(cv, each_row, i, err));
        }
    }
    return LR_OK;
}

lr_status lr_leave_one_out(lr_cv *cv, lr_arena *work, lr_error *err) {
    lr_method m = cv->method;
    lr_model model;
    LR_TRY(lr_fit_formula(cv->rows, &m.formula, m.options, &model, err));
    lr_status status = by_leverages(cv, &model, work, err);
    lr_model_free(&model);
    return status;
}
