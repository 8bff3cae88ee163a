/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 2458886446. */
#include "../design/absorbed.h"
#include "../design/shift.h"
#include "model-basis.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static lr_status inflation_as_named(const lr_model *model, double *vif,
                                    lr_arena *work, lr_error *err) {
    const lr_model *dense = lr_dense_model(model);
    lr_design back = dense->design;
    size_t n = back.count;
    lr_matrix Bt, R = model->absorbed ? model->absorbed->columns
                                      : lr_new_matrix(work, n, n);
    double *c = lr_new_vector(work, n + 1), *x = lr_new_vector(work, R.rows);
    back.inputs = lr_new_array(work, back.input_count, sizeof *back.inputs);
    LR_TRY(lr_named_basis(dense, &Bt, work, err));
    for (size_t j = 0; j < back.input_count; j++) {
        back.inputs[j].shift = -model->design.inputs[j].shift;
    }
    if (model->absorbed == NULL) {
        lr_transpose(lr_block(model->fit.ols->basis, 1, 1, n, n), R);
        LR_TRY(lr_qr(R, c, err));
    }
    for (size_t j = 1; j <= n; j++) {
        memset(c, 0, (n + 1) * sizeof *c);
        c[j] = 1.0;
        lr_unshift(&back, c);
        if (model->absorbed != NULL) {
            lr_times(R, c + 1, x);
        } else {
            lr_forward_substitute(R, memcpy(x, c + 1, n * sizeof *x));
        }
        double root = lr_norm(x, R.rows) * lr_norm(lr_column(Bt, j), Bt.rows);
        vif[lr_dense_place(&model->design, j)] = root * root;
    }
    return LR_OK;
}

lr_status lr_model_inflation(const lr_model *model, double *vif,
                             lr_error *err) {
    LR_TRY(lr_check_diagnosable(model, NULL, NULL, err));
    const lr_design *d = &model->design;
    vif[0] = NAN;
    for (size_t j = 1; j <= d->count; j++) {
        vif[j] = lr_variance_inflation(&model->fit, j);
    }
    bool shifted = false;
    for (size_t j = 0; j < d->input_count; j++) {
        shifted |= d->inputs[j].shift != 0.0;
    }
    lr_arena work = {0};
    lr_status status =
        shifted ? inflation_as_named(model, vif, &work, err) : LR_OK;
    lr_arena_free(&work);
    return status;
}
