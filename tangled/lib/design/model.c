/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 563439335. */
#include "inputs.h"
#include "prepare.h"
#include "shift.h"
#include <linreg/vector.h>
#include <math.h>

static lr_status fit_powers(lr_prepared *p, lr_fit_options options, lr_fit *fit,
                            lr_arena *work, lr_error *err) {
    lr_design *d = &p->design;
    lr_source source = lr_prepared_source(p);
    double *rounding;
    LR_TRY(lr_shift_prepared(p, &rounding, work, err));
    lr_fit_options shifted =
        options.no_intercept ? (lr_fit_options){0} : options;
    shifted.rounding = rounding;
    LR_TRY(lr_fit_source(&source, shifted, fit, err));
    if (fit->rank == d->count + 1 && !options.no_intercept) {
        return LR_OK;
    }

    size_t rank = fit->rank - (options.no_intercept ? 1 : 0);
    lr_fit_free(fit);
    for (size_t j = 0; j < d->input_count; j++) {
        d->inputs[j].shift = 0.0;
    }
    LR_TRY(lr_fit_source(&source, options, fit, err));
    if (fit->rank < rank) {
        return LR_FAIL(err, LR_SINGULAR,
                       "rounding cannot tell these powers apart, because a "
                       "feature is far from zero; subtract a typical value "
                       "from it, lower the degree, or leave out a feature that "
                       "repeats others");
    }
    return LR_OK;
}

lr_status lr_name_model(lr_model *model, const char *target,
                        const char *weights, lr_error *err) {
    size_t count = model->design.count + 1;
    const lr_fit *fit = &model->fit;
    model->target = lr_new_text(&model->arena, "%s", target);
    model->weights = weights ? lr_new_text(&model->arena, "%s", weights) : NULL;
    model->theta = lr_copy_vector(&model->arena, fit->theta, count);
    double *low =
        fit->low ? lr_copy_vector(&model->arena, fit->low, count) : NULL;
    LR_TRY(lr_arena_status(&model->arena, err));
    if (low != NULL) {
        lr_unshift_dd(&model->design, model->theta, low);
    } else {
        lr_unshift(&model->design, model->theta);
    }
    if (!isfinite(lr_norm(model->theta, count))) {
        return LR_FAIL(err, LR_INVALID, "a coefficient is too large");
    }
    return LR_OK;
}

static lr_status fit_model(lr_rows training, const char *target,
                           lr_recipe recipe, lr_fit_options options,
                           lr_model *model, lr_arena *work, lr_error *err) {
    lr_prepared p;
    recipe.no_intercept = options.no_intercept;
    LR_TRY(lr_prepare_rows(training, target, recipe, &p, &model->arena, work,
                           err));
    model->design = p.design;
    lr_source source = lr_prepared_source(&p);
    if (recipe.degree > 1 && !lr_is_penalised(options)) {
        LR_TRY(fit_powers(&p, options, &model->fit, work, err));
    } else {
        LR_TRY(lr_fit_source(&source, options, &model->fit, err));
    }
    return lr_name_model(model, target, recipe.weights, err);
}

lr_status lr_fit_model(lr_rows training, const char *target, lr_recipe recipe,
                       lr_fit_options options, lr_model *model, lr_error *err) {
    lr_arena work = {0};
    *model = (lr_model){0};
    lr_status status =
        fit_model(training, target, recipe, options, model, &work, err);
    lr_arena_free(&work);
    if (status != LR_OK) {
        lr_model_free(model);
    }
    return status;
}

void lr_model_free(lr_model *model) {
    lr_fit_free(&model->fit);
    lr_arena_free(&model->arena);
    *model = (lr_model){0};
}

lr_status lr_predict(const lr_model *model, lr_rows rows, double *y_hat,
                     lr_error *err) {
    const lr_fit *fit = &model->fit;
    lr_arena work = {0};
    lr_matrix F = lr_new_matrix(&work, rows.count, model->design.count);
    lr_status status = lr_arena_status(&work, err);
    if (status == LR_OK) {
        status = lr_design_matrix(&model->design, rows, F, err);
    }
    if (status == LR_OK) {
        for (size_t i = 0; i < F.rows; i++) {
            double sum = 0.0;
            for (size_t t = 0; t < F.cols; t++) {
                sum += fit->theta[t + 1] * (LR_AT(F, i, t) - fit->mean[t]);
            }
            y_hat[i] = fit->y_mean + sum;
        }
        lr_blank_unknown_levels(&model->design, rows, y_hat);
    }
    lr_arena_free(&work);
    return status;
}
