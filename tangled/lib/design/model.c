/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 2665621972. */
#include "../fit/solvers.h"
#include "absorbed.h"
#include "inputs.h"
#include "prepare.h"
#include "shift.h"
#include <float.h>
#include <linreg/vector.h>
#include <math.h>
#include <stdint.h>

#define PREDICTED_AT_ONCE 1024

#define SAFE_DEGREE 15           /* higher powers are tried alone first */
#define MOST_SPARE_PRODUCTS 1000 /* terms, if they outnumber the rows */

static lr_status fit_some_columns(const lr_prepared *p,
                                  lr_design_column *columns, size_t count,
                                  lr_fit *fit, lr_error *err) {
    lr_prepared alone = *p;
    alone.design.terms = columns;
    alone.design.count = alone.source.cols = count;
    alone.source.context = &alone;
    alone.source.has_low = false;
    return lr_fit_source(alone.source, (lr_fit_options){0}, fit, err);
}

/* An input's powers from the first up, on their own. */
static lr_status fit_one_input(const lr_prepared *p, size_t input, size_t power,
                               lr_fit *fit, lr_error *err) {
    lr_factor factors[LR_MOST_DEGREE];
    lr_design_column columns[LR_MOST_DEGREE];
    for (size_t k = 0; k < power; k++) {
        factors[k] = (lr_factor){input, 0};
        columns[k] = (lr_design_column){p->design.inputs[input].input.name,
                                        .degree = k + 1, .factors = factors};
    }
    return fit_some_columns(p, columns, power, fit, err);
}

/* Finds in a moment what the whole fit would take long to show. */
static lr_status refuse_hopeless_powers(const lr_prepared *p, size_t input,
                                        lr_error *err) {
    const lr_learned *in = &p->design.inputs[input];
    size_t power = 0;
    for (size_t t = 0; t < p->design.count; t++) {
        size_t k = lr_power_of(&p->design.terms[t], input);
        power = k > power ? k : power;
    }
    bool known = in->hierarchical && in->summary && !isnan(in->summary->mean);
    for (size_t k = SAFE_DEGREE; k < power && known;) {
        k = k + k / 2 < power ? k + k / 2 : power;
        lr_fit fit;
        lr_status status = fit_one_input(p, input, k, &fit, err);
        size_t rank = fit.rank;
        lr_fit_free(&fit);
        if (status == LR_NO_MEMORY) {
            return status;
        }
        if (rank <= k) {
            return LR_FAIL(err, LR_SINGULAR,
                           "a power of %zu is too high: a double cannot tell "
                           "even the first %zu powers of %.60s apart; lower "
                           "the degree, or use a spline",
                           power, k, in->input.name);
        }
    }
    return LR_OK;
}

/* Likewise for products of numbers, which fail at a far lower degree if the
 * features are correlated. The columns are in order of degree. */
static lr_status refuse_hopeless_products(const lr_prepared *p, lr_arena *work,
                                          lr_error *err) {
    const lr_design *d = &p->design;
    lr_design_column *columns = lr_new_array(work, d->count, sizeof *columns);
    LR_TRY(lr_arena_status(work, err));
    size_t count = 0, t = 0;
    for (size_t k = SAFE_DEGREE / 2; k < d->degree; k += k / 4) {
        bool mixed = false;
        for (; t < d->count && d->terms[t].degree <= k; t++) {
            lr_design_column c = d->terms[t];
            bool numeric = true;
            for (size_t j = 0; j < c.degree; j++) {
                const lr_learned *in = &d->inputs[c.factors[j].input];
                numeric &= in->hierarchical && !in->input.categorical;
            }
            mixed |= numeric && lr_power_of(&c, c.factors[0].input) < c.degree;
            columns[count] = c;
            count += numeric ? 1 : 0;
        }
        if (!mixed || count >= p->rows.count) {
            break;
        }
        lr_fit fit;
        lr_status status = fit_some_columns(p, columns, count, &fit, err);
        size_t rank = fit.rank;
        lr_fit_free(&fit);
        LR_TRY(status);
        if (rank <= count) {
            return LR_FAIL(err, LR_SINGULAR,
                           "a degree of %zu is too high: a double cannot tell "
                           "even the products up to degree %zu apart; lower "
                           "the degree, or leave out a feature that nearly "
                           "repeats others",
                           d->degree, k);
        }
    }
    return LR_OK;
}

static lr_status fit_powers(lr_prepared *p, lr_fit_options options, lr_fit *fit,
                            lr_arena *work, lr_error *err) {
    lr_design *d = &p->design;
    if (d->count > MOST_SPARE_PRODUCTS && d->count > p->rows.count &&
        d->terms[d->count / 2].degree > 1) {
        return LR_FAIL(
            err, LR_INVALID,
            "the powers and products make %zu terms, which %zu rows cannot "
            "determine; use %s, or a penalty",
            d->count, p->rows.count, lr_smaller_products(d));
    }
    lr_shift_inputs(d);
    for (size_t j = 0; j < d->input_count && d->degree > SAFE_DEGREE; j++) {
        LR_TRY(refuse_hopeless_powers(p, j, err));
    }
    LR_TRY(d->degree > SAFE_DEGREE ? refuse_hopeless_products(p, work, err)
                                   : LR_OK);
    double *rounding = lr_inherited_rounding(d, work);
    LR_TRY(lr_arena_status(work, err));
    lr_fit_options shifted =
        options.no_intercept ? (lr_fit_options){0} : options;
    shifted.rounding = rounding;
    LR_TRY(lr_fit_within(p->source, p->level, p->levels, shifted, fit, err));
    if (fit->rank == d->count + (p->levels > 0 ? p->levels : 1) &&
        !options.no_intercept) {
        return LR_OK;
    }

    size_t rank = fit->rank - (options.no_intercept ? 1 : 0);
    lr_fit_free(fit);
    for (size_t j = 0; j < d->input_count; j++) {
        d->inputs[j].shift = 0.0;
    }
    LR_TRY(lr_fit_within(p->source, p->level, p->levels, options, fit, err));
    if (fit->rank < rank) {
        return LR_FAIL(err, LR_SINGULAR,
                       "rounding cannot tell these powers apart, because a "
                       "feature is far from zero; subtract a typical value "
                       "from it, lower the degree, or leave out a feature that "
                       "repeats others");
    }
    return LR_OK;
}

static double smearing_factor(const lr_fit *fit) {
    double sum = 0.0, total = 0.0;
    for (size_t i = 0; i < fit->rows; i++) {
        double weight = fit->weights != NULL ? fit->weights[i] : 1.0;
        sum += weight * exp(fit->residuals[i]);
        total += weight;
    }
    return sum / total;
}

lr_status lr_name_model(lr_model *model, lr_rows training, const lr_formula *f,
                        lr_error *err) {
    size_t count = model->design.count + 1;
    const lr_fit *fit = &model->fit;
    model->target = lr_new_text(&model->arena, "%s", f->response);
    model->weights =
        f->weights ? lr_new_text(&model->arena, "%s", f->weights) : NULL;
    model->theta = lr_copy_vector(&model->arena, fit->theta, count);
    double *low = fit->ols && fit->ols->low
                      ? lr_copy_vector(&model->arena, fit->ols->low, count)
                      : NULL;
    LR_TRY(lr_arena_status(&model->arena, err));
    if (low != NULL) {
        lr_unshift_dd(&model->design, model->theta, low);
    } else {
        lr_unshift(&model->design, model->theta);
    }
    if (!isfinite(lr_norm(model->theta, count))) {
        return LR_FAIL(err, LR_INVALID, "a coefficient is too large");
    }
    if (model->absorbed != NULL) {
        lr_model *within = &model->absorbed->within;
        within->weights = model->weights;
        within->theta = lr_dense_rows(&model->design,
                                      lr_from_columns(model->theta, count, 1),
                                      0, &model->arena)
                            .data;
        within->fit.theta =
            lr_dense_rows(&model->design, lr_from_columns(fit->theta, count, 1),
                          0, &model->arena)
                .data;
        LR_TRY(lr_arena_status(&model->arena, err));
    }
    size_t n = f->response_input_count;
    if (n > 0 && f->response_inputs[n - 1].log) {
        model->smearing = fmax(fmin(smearing_factor(fit), DBL_MAX), DBL_MIN);
    }
    return lr_learn_response(training, f, &model->response, &model->arena, err);
}

/* The within model shares what it can with the model itself. */
static lr_status fit_absorbed(lr_prepared *p, lr_fit_options o, lr_model *model,
                              lr_arena *work, lr_error *err) {
    const lr_design *d = &model->design;
    size_t *level;
    model->absorbed = lr_new_array(&model->arena, 1, sizeof *model->absorbed);
    LR_TRY(lr_number_levels(d, p->rows, &level, &model->arena, err));
    LR_TRY(lr_dense_design(d, &p->design, &model->arena, err));
    for (size_t i = 0; i < p->rows.count; i++) {
        char place[LR_LEVEL_BYTES];
        if (level[i] == SIZE_MAX) {
            return LR_FAIL(err, LR_INVALID, "%s: %.60s is missing",
                           lr_place_of(p->rows, i, place),
                           d->inputs[d->absorbed.input].input.name);
        }
    }
    lr_model *within = &model->absorbed->within;
    within->design = p->design;
    within->design.no_intercept = true;
    p->source.cols = p->design.count;
    p->level = level;
    p->levels = d->absorbed.count + lr_baselines(d);
    LR_TRY(d->degree > 1 ? fit_powers(p, o, &within->fit, work, err)
                         : lr_fit_within(p->source, level, p->levels, o,
                                         &within->fit, err));
    return lr_restore_levels(model, work, err);
}

static lr_status learn_and_fit(lr_rows training, lr_formula f, lr_fit_options o,
                               lr_model *model, lr_arena *work, lr_error *err) {
    lr_prepared p;
    lr_agree_on_intercept(&f, &o);
    LR_TRY(lr_prepare(training, &f, &p, &model->arena, work, err));
    LR_TRY(lr_choose_absorbed(&p.design, p.rows.count, &f, o, err));
    model->design = p.design;
    LR_TRY(p.design.absorbed.count > 0 ? fit_absorbed(&p, o, model, work, err)
           : p.design.degree > 1 && !lr_is_penalised(o)
               ? fit_powers(&p, o, &model->fit, work, err)
               : lr_fit_source(p.source, o, &model->fit, err));
    return lr_name_model(model, training, &f, err);
}

lr_status lr_fit_for_prediction(lr_rows training, const lr_formula *formula,
                                lr_fit_options options, lr_model *model,
                                lr_error *err) {
    lr_arena work = {0};
    *model = (lr_model){0};
    lr_status status =
        learn_and_fit(training, *formula, options, model, &work, err);
    lr_arena_free(&work);
    if (status != LR_OK) {
        lr_model_free(model);
    }
    return status;
}

lr_status lr_fit_formula(lr_rows training, const lr_formula *formula,
                         lr_fit_options options, lr_model *model,
                         lr_error *err) {
    LR_TRY(lr_fit_for_prediction(training, formula, options, model, err));
    lr_arena work = {0};
    lr_status status =
        lr_weighted_rows(training, formula->weights, &training, &work, err);
    if (status != LR_OK) {
        lr_model_free(model);
    } else if (model->design.degree == 1) { /* else it has been done */
        lr_summarise_inputs(&model->design, training);
    }
    lr_arena_free(&work);
    return status;
}

lr_status lr_fit_model(lr_rows training, const char *target, lr_recipe recipe,
                       lr_fit_options options, lr_model *model, lr_error *err) {
    lr_arena work = {0};
    lr_formula formula;
    *model = (lr_model){0};
    lr_status status = lr_expand_recipe(target, recipe, &formula, &work, err);
    if (status == LR_OK) {
        formula.dummies = true;
        status = lr_fit_formula(training, &formula, options, model, err);
    }
    lr_arena_free(&work);
    return status;
}

void lr_model_free(lr_model *model) {
    if (model->absorbed != NULL) {
        lr_fit_free(&model->absorbed->within.fit);
    }
    lr_fit_free(&model->fit);
    lr_arena_free(&model->arena);
    *model = (lr_model){0};
}

static lr_status predict_rows(const lr_model *model, lr_rows rows,
                              double *y_hat, lr_arena *work, lr_error *err) {
    lr_matrix F = lr_new_matrix(work, rows.count, model->design.count);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_design_matrix(&model->design, rows, F, err));
    LR_TRY(lr_fit_predict(&model->fit, F, y_hat, err));
    lr_blank_unknown_levels(&model->design, rows, y_hat);
    return LR_OK;
}

/* Predicts from the dense columns, a block at a time, and adds any level. */
static lr_status predict_blocks(const lr_model *model, lr_rows rows,
                                double *y_hat, lr_arena *work, lr_error *err) {
    const lr_design *d = &model->design;
    lr_model dense = *model;
    size_t *level, list[PREDICTED_AT_ONCE], first = 0;
    LR_TRY(lr_number_levels(d, rows, &level, work, err));
    LR_TRY(lr_dense_design(d, &dense.design, work, err));
    LR_TRY(lr_dense_slopes(d, &dense.fit, work, err));
    do {
        lr_rows some = {rows.table, list, 0};
        for (;
             some.count < PREDICTED_AT_ONCE && first + some.count < rows.count;
             some.count++) {
            list[some.count] = lr_row(rows, first + some.count);
        }
        lr_arena block = {0};
        lr_status status =
            predict_rows(&dense, some, y_hat + first, &block, err);
        lr_arena_free(&block);
        LR_TRY(status);
        first += some.count;
    } while (first < rows.count);
    for (size_t i = 0; i < rows.count && level != NULL; i++) {
        if (level[i] >= lr_baselines(d)) {
            y_hat[i] += level[i] < SIZE_MAX
                            ? model->fit.theta[lr_level_place(d, level[i])]
                            : (double)NAN;
        }
    }
    return LR_OK;
}

lr_status lr_predict(const lr_model *model, lr_rows rows, double *y_hat,
                     lr_error *err) {
    lr_arena work = {0};
    lr_status status = predict_blocks(model, rows, y_hat, &work, err);
    lr_arena_free(&work);
    return status;
}
