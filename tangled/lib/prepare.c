/* Tangled from chapters/07-features.nw; edit that file. Checksum 1739552425. */
#include "inputs.h"
#include <linreg/model.h>
#include <math.h>

static lr_status refuse_unless_finite(const double *x, lr_rows rows,
                                      const char *name, lr_error *err) {
    char place[LR_LEVEL_BYTES];
    for (size_t i = 0; i < rows.count; i++) {
        if (!isfinite(x[i])) {
            return LR_FAIL(err, LR_INVALID, "%s: %.60s is %s",
                           lr_place_of(rows, i, place), name,
                           isnan(x[i]) ? "missing" : "too large for a double");
        }
    }
    return LR_OK;
}

lr_status lr_gather(lr_rows rows, const char *name, double **values,
                    lr_arena *arena, lr_error *err) {
    *values = NULL;
    if (name == NULL) {
        return LR_OK;
    }
    const lr_table_column *column;
    LR_TRY(lr_column_for(rows.table, (lr_input){.name = name}, &column, err));
    *values = lr_new_vector(arena, rows.count);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t i = 0; i < rows.count; i++) {
        (*values)[i] = column->values[lr_row(rows, i)];
    }
    return LR_OK;
}

lr_status lr_prepare(lr_rows training, const char *target, lr_recipe recipe,
                     lr_prepared *p, lr_arena *lasting, lr_arena *work,
                     lr_error *err) {
    LR_TRY(lr_present_rows(training, recipe.weights, &p->rows, work, err));
    training = p->rows;
    LR_TRY(lr_gather(training, target, &p->y, work, err));
    LR_TRY(lr_gather(training, recipe.weights, &p->weights, work, err));
    LR_TRY(lr_learn_design(training, recipe, &p->design, lasting, err));
    p->features = lr_new_matrix(work, training.count, p->design.count);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_replay(&p->design, training, p->features, err));
    for (size_t t = 0; t < p->design.count; t++) {
        LR_TRY(refuse_unless_finite(lr_column(p->features, t), training,
                                    p->design.terms[t].name, err));
    }
    return refuse_unless_finite(p->y, training, target, err);
}
