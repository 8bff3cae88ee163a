/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3389673911. */
#include "prepare.h"
#include "inputs.h"
#include "shift.h"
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

lr_status lr_prepare_rows(lr_rows training, const char *target,
                          lr_recipe recipe, lr_prepared *p, lr_arena *lasting,
                          lr_arena *work, lr_error *err) {
    *p = (lr_prepared){0};
    LR_TRY(lr_weighted_rows(training, recipe.weights, &p->rows, work, err));
    if (p->rows.list == NULL) {
        size_t *list = lr_new_array(work, p->rows.count, sizeof *list);
        for (size_t i = 0; i < p->rows.count && list != NULL; i++) {
            list[i] = i;
        }
        p->rows.list = list;
    }
    LR_TRY(lr_gather(p->rows, target, &p->y, work, err));
    LR_TRY(lr_gather(p->rows, recipe.weights, &p->weights, work, err));
    LR_TRY(lr_learn_design(p->rows, recipe, &p->design, lasting, err));
    return refuse_unless_finite(p->y, p->rows, target, err);
}

static lr_status read_rows(const void *prepared, size_t first, lr_matrix F,
                           lr_matrix low, lr_error *err) {
    const lr_prepared *p = prepared;
    lr_rows rows = {p->rows.table, p->rows.list + first, F.rows};
    LR_TRY(lr_design_matrix(&p->design, rows, F, err));
    for (size_t t = 0; t < F.cols; t++) {
        LR_TRY(refuse_unless_finite(lr_column(F, t), rows,
                                    p->design.terms[t].name, err));
    }
    if (low.cols > 0) {
        lr_design_matrix_low(&p->design, rows, F, low);
    }
    return LR_OK;
}

lr_source lr_prepared_source(const lr_prepared *p) {
    lr_source source = {p->rows.count, p->design.count, p->y, p->weights,
                        .read = read_rows, .context = p};
    source.twofold = p->design.degree > 1;
    return source;
}

lr_status lr_prepare(lr_rows training, const char *target, lr_recipe recipe,
                     lr_prepared *p, lr_arena *lasting, lr_arena *work,
                     lr_error *err) {
    LR_TRY(lr_prepare_rows(training, target, recipe, p, lasting, work, err));
    p->features = lr_new_matrix(work, p->rows.count, p->design.count);
    LR_TRY(lr_arena_status(work, err));
    return read_rows(p, 0, p->features, (lr_matrix){0}, err);
}

lr_status lr_shift_prepared(lr_prepared *p, double **rounding, lr_arena *work,
                            lr_error *err) {
    lr_prepared linear = *p;
    size_t *count = &linear.design.count;
    while (*count > 0 && p->design.terms[*count - 1].degree > 1) {
        --*count;
    }
    *rounding = lr_new_vector(work, p->design.count);
    LR_TRY(lr_arena_status(work, err));
    lr_arena brief = {0};
    lr_matrix F = lr_new_matrix(&brief, p->rows.count, *count);
    lr_status status = lr_arena_status(&brief, err);
    if (status == LR_OK) {
        status = read_rows(&linear, 0, F, (lr_matrix){0}, err);
    }
    if (status == LR_OK) {
        lr_shift_inputs(&p->design, F, *rounding);
    }
    lr_arena_free(&brief);
    return status;
}
