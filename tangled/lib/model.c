/* Tangled from chapters/07-features.nw; edit that file. Checksum 924044891. */
#include "inputs.h"
#include "shift.h"
#include <linreg/model.h>
#include <linreg/vector.h>
#include <math.h>

static lr_status fit_powers(lr_rows training, lr_prepared p,
                            lr_fit_options options, lr_fit *fit, lr_arena *work,
                            lr_error *err) {
    lr_design *d = &p.design;
    double *rounding = lr_new_vector(work, d->count);
    LR_TRY(lr_arena_status(work, err));
    lr_shift_inputs(d, p.features, rounding);
    LR_TRY(lr_replay(d, training, p.features, err));
    lr_fit_options plain = {.weights = options.weights};
    lr_fit_options shifted = options.no_intercept ? plain : options;
    shifted.rounding = rounding;
    LR_TRY(lr_least_squares(p.features, p.y, shifted, fit, err));
    if (fit->rank == d->count + 1 && !options.no_intercept) {
        return LR_OK;
    }

    size_t rank = fit->rank - (options.no_intercept ? 1 : 0);
    lr_fit_free(fit);
    for (size_t j = 0; j < d->input_count; j++) {
        d->inputs[j].shift = 0.0;
    }
    LR_TRY(lr_replay(d, training, p.features, err));
    LR_TRY(lr_least_squares(p.features, p.y, options, fit, err));
    if (fit->rank < rank) {
        return LR_FAIL(err, LR_SINGULAR,
                       "rounding cannot tell these powers apart, because a "
                       "feature is far from zero; subtract a typical value "
                       "from it, lower the degree, or make categories of any "
                       "features that have only a few values");
    }
    return LR_OK;
}

static lr_status fit_model(lr_rows training, const char *target,
                           lr_recipe recipe, lr_fit_options options,
                           lr_model *model, lr_arena *work, lr_error *err) {
    lr_prepared p;
    LR_TRY(lr_prepare(training, target, recipe, &p, &model->arena, work, err));
    model->design = p.design;
    model->target = lr_new_text(&model->arena, "%s", target);
    if (recipe.weights != NULL) {
        model->weights = lr_new_text(&model->arena, "%s", recipe.weights);
    }
    options.weights = p.weights;
    if (recipe.degree > 1 && !lr_is_penalised(options)) {
        LR_TRY(fit_powers(p.rows, p, options, &model->fit, work, err));
    } else {
        LR_TRY(lr_least_squares(p.features, p.y, options, &model->fit, err));
    }
    size_t count = p.design.count + 1;
    model->theta = lr_copy_vector(&model->arena, model->fit.theta, count);
    LR_TRY(lr_arena_status(&model->arena, err));
    lr_unshift(&model->design, model->theta);
    if (!isfinite(lr_norm(model->theta, count))) {
        return LR_FAIL(err, LR_INVALID, "a coefficient is too large");
    }
    return LR_OK;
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
        status = lr_replay(&model->design, rows, F, err);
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
