/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 3626715396. */
#include "model-basis.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>

/* The columns' means were rounded, which leaves a trace of the intercept. */
static void centre_again(const lr_fit *fit, double *x) {
    double sum = 0.0, total = 0.0;
    for (size_t i = 0; i < fit->rows; i++) {
        double weight = fit->weights != NULL ? fit->weights[i] : 1.0;
        sum += weight * x[i];
        total += weight;
    }
    for (size_t i = 0; i < fit->rows; i++) {
        x[i] -= sum / total;
    }
}

static lr_status own_part(const lr_model *model, lr_rows rows, size_t place,
                          double *d, lr_arena *work, lr_error *err) {
    size_t n = model->design.count;
    LR_TRY(lr_check_diagnosable(model, &rows, work, err));
    if (place < 1 || place > n) {
        return LR_FAIL(err, LR_INVALID, "the model has no slope %zu", place);
    }
    if (!model->fit.identified[place]) {
        return LR_FAIL(err, LR_SINGULAR, "%.60s depends on the other columns",
                       model->design.terms[place - 1].name);
    }
    lr_matrix Bt;
    double *Bb = lr_new_vector(work, n + 1);
    LR_TRY(lr_named_basis(model, &Bt, work, err));
    double own = model->absorbed ? model->fit.ols->diagonal[place] : 0.0;
    double *b = lr_column(Bt, place), norm = hypot(lr_norm(b, Bt.rows), own);
    lr_divide(b, norm, Bt.rows);
    lr_times(model->fit.ols->basis, b, Bb);
    Bb[place] += own * (own / norm);
    lr_divide(Bb, norm, n + 1);
    lr_model part = *model;
    part.fit.theta = Bb;
    part.fit.y_mean = model->absorbed ? Bb[0] : 0.0;
    LR_TRY(lr_predict(&part, rows, d, err));
    if (!model->design.no_intercept) {
        centre_again(&model->fit, d);
    }
    return LR_OK;
}

lr_status lr_added_variable(const lr_model *model, lr_rows training,
                            size_t place, double *x, double *y, lr_error *err) {
    lr_arena work = {0};
    lr_status status = own_part(model, training, place, x, &work, err);
    for (size_t i = 0; i < model->fit.rows && status == LR_OK; i++) {
        y[i] = model->theta[place] * x[i] + model->fit.residuals[i];
    }
    lr_arena_free(&work);
    return status;
}
