/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 2389915534. */
#include "prepare.h"
#include "inputs.h"
#include <math.h>

static lr_status refuse_unless_finite(const double *x, lr_rows rows,
                                      const char *name, lr_error *err) {
    char place[LR_LEVEL_BYTES];
    size_t i = 0;
    while (i + 4 <= rows.count &&
           isfinite((x[i] + x[i + 1]) + (x[i + 2] + x[i + 3]))) {
        i += 4;
    }
    for (; i < rows.count; i++) {
        if (!isfinite(x[i])) {
            return LR_FAIL(err, LR_INVALID, "%s: %.60s is %s",
                           lr_place_of(rows, i, place), name,
                           isnan(x[i]) ? "missing" : "too large for a double");
        }
    }
    return LR_OK;
}

static lr_status read_design_rows(const void *prepared, size_t first,
                                  lr_matrix F, lr_matrix low, lr_error *err) {
    const lr_prepared *p = prepared;
    lr_rows rows = {p->rows.table, p->rows.list + first, F.rows};
    LR_TRY(lr_design_rows(&p->design, rows, F, low, err));
    for (size_t t = 0; t < F.cols; t++) {
        LR_TRY(refuse_unless_finite(lr_column(F, t), rows,
                                    p->design.terms[t].name, err));
    }
    return LR_OK;
}

lr_status lr_bind_rows(lr_rows rows, const lr_formula *f, lr_prepared *p,
                       lr_arena *work, lr_error *err) {
    p->rows = rows;
    p->level = NULL;
    p->levels = 0;
    if (rows.list == NULL) {
        size_t *list = lr_new_array(work, rows.count, sizeof *list);
        for (size_t i = 0; i < rows.count && list != NULL; i++) {
            list[i] = i;
        }
        p->rows.list = list;
    }
    double *y, *weights;
    LR_TRY(lr_gather_response(rows, f, &y, work, err));
    LR_TRY(lr_gather(rows, f->weights, &weights, work, err));
    p->source = (lr_source){rows.count, p->design.count, y, weights,
                            .read = read_design_rows, .context = p};
    p->source.has_low = p->design.degree > 1;
    return refuse_unless_finite(y, rows, f->response, err);
}

lr_status lr_prepare(lr_rows training, const lr_formula *f, lr_prepared *p,
                     lr_arena *lasting, lr_arena *work, lr_error *err) {
    LR_TRY(lr_weighted_rows(training, f->weights, &training, work, err));
    LR_TRY(lr_learn_design(training, f, &p->design, lasting, err));
    return lr_bind_rows(training, f, p, work, err);
}
