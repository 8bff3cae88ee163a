/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 3680785945. */
#include "../../design/inputs.h"
#include "json.h"
#include <math.h>
#include <linreg/store.h>

static json_t *vector_of(const double *x, size_t count) {
    json_t *all = json_array();
    for (size_t k = 0; k < count; k++) {
        lr_json_append(&all, lr_json_number(x[k]));
    }
    return all;
}

static json_t *steps_of(lr_input input) {
    json_t *all = json_array();
    for (size_t k = 0; k < input.step_count; k++) {
        lr_step s = input.steps[k];
        const char *name = lr_operation_name(s.operation);
        json_t *step =
            s.operation >= LR_ADD ? lr_json_text(name) : json_object();
        if (s.operation < LR_ADD) {
            lr_json_set(&step, name,
                        s.operation == LR_PUSH_INPUT
                            ? lr_json_count(s.input)
                            : lr_json_number(s.number));
        }
        lr_json_append(&all, step);
    }
    return all;
}

static void set_numeric_input(json_t **input, const lr_learned *in) {
    if (in->input.kind == LR_EXPRESSION) {
        lr_json_set(input, "steps", steps_of(in->input));
    }
    lr_json_set(input, "log", json_boolean(in->input.log));
    lr_json_set(input, "median", lr_json_number(in->median));
    lr_json_set(input, "shift", lr_json_number(in->shift));
    if (in->dates) {
        lr_json_set(input, "dates", json_true());
    }
    if (isfinite(in->low) && isfinite(in->high)) {
        lr_json_set(input, "low", lr_json_number(in->low));
        lr_json_set(input, "high", lr_json_number(in->high));
    }
}

static json_t *input_of(const lr_learned *in) {
    json_t *input = json_object();
    lr_json_set(&input, "name", lr_json_text(in->input.name));
    if (in->input.categorical) {
        json_t *levels = json_array();
        for (size_t k = 0; k < in->level_count; k++) {
            lr_json_append(&levels, lr_json_text(in->levels[k]));
        }
        lr_json_set(&input, "levels", levels);
    } else if (in->input.kind < LR_POWERS) {
        set_numeric_input(&input, in);
    } else {
        lr_json_set(&input, "operand", lr_json_count(in->input.operand));
        lr_json_set(&input, "df", lr_json_count(in->input.df));
    }
    if (in->input.kind == LR_POWERS) {
        lr_json_set(&input, "lowest", lr_json_count(in->input.lowest));
    } else if (in->input.kind == LR_SPLINE) {
        lr_json_set(&input, "knots",
                    vector_of(in->spline.knots, in->spline.df + 1));
    }
    return input;
}

static json_t *inputs_of(const lr_design *d) {
    json_t *all = json_array();
    for (size_t j = 0; j < d->input_count; j++) {
        lr_json_append(&all, input_of(&d->inputs[j]));
    }
    return all;
}

static json_t *factors_of(const lr_design *d, size_t t) {
    json_t *all = json_array();
    for (size_t k = 0; k < d->terms[t].degree; k++) {
        lr_factor f = d->terms[t].factors[k];
        json_t *factor = json_object();
        lr_json_set(&factor, "input", lr_json_count(f.input));
        lr_input input = d->inputs[f.input].input;
        if (input.categorical || input.kind == LR_SPLINE) {
            lr_json_set(&factor, "level", lr_json_count(f.level));
        }
        lr_json_append(&all, factor);
    }
    return all;
}

/* The intercept's slope is the prediction at the point of means. */
static json_t *term_of(const lr_model *model, size_t j) {
    const lr_fit *fit = &model->fit;
    const char *name = j ? model->design.terms[j - 1].name : "(Intercept)";
    json_t *term = json_object();
    lr_json_set(&term, "name", lr_json_text(name));
    if (j > 0) {
        lr_json_set(&term, "factors", factors_of(&model->design, j - 1));
    }
    lr_json_set(&term, "estimate", lr_json_number(model->theta[j]));
    lr_json_set(&term, "identified", json_boolean(fit->identified[j]));
    lr_json_set(&term, "slope",
                lr_json_number(j ? fit->theta[j] : fit->y_mean));
    lr_json_set(&term, "mean", lr_json_number(j ? fit->mean[j - 1] : 0.0));
    return term;
}

static json_t *uncertainty_of(const lr_covariance *u) {
    if (u->nu == 0) {
        return json_null();
    }
    json_t *all = json_object(), *root = json_array();
    for (size_t k = 0; k < u->root.cols; k++) {
        lr_json_append(&root, vector_of(lr_column(u->root, k), u->root.rows));
    }
    lr_json_set(&all, "se", lr_json_text(lr_errors_name(u->kind)));
    lr_json_set(&all, "df_residual", lr_json_count(u->nu));
    lr_json_set(&all, "sigma", lr_json_number(u->sigma));
    lr_json_set(&all, "exact", json_boolean(u->exact));
    lr_json_set(&all, "rank", lr_json_count(u->root.cols));
    lr_json_set(&all, "root", root);
    if (u->diagonal != NULL) {
        lr_json_set(&all, "diagonal", vector_of(u->diagonal, u->root.rows));
    }
    lr_json_set(&all, "blind", vector_of(u->null, u->root.rows));
    return all;
}

/* A name that was altered to suit JSON would match no column or level. */
static lr_status check_name(const char *name, lr_error *err) {
    if (name != NULL && lr_invalid_utf8(name) != NULL) {
        return LR_FAIL(err, LR_INVALID,
                       "\"%.60s\" is not valid UTF-8, so it cannot be saved",
                       name);
    }
    return LR_OK;
}

static lr_status check_names(const lr_model *model, lr_error *err) {
    for (size_t j = 0; j < model->design.input_count; j++) {
        const lr_learned *in = &model->design.inputs[j];
        LR_TRY(check_name(in->input.name, err));
        for (size_t k = 0; k < in->level_count; k++) {
            LR_TRY(check_name(in->levels[k], err));
        }
    }
    LR_TRY(check_name(model->target, err));
    return check_name(model->weights, err);
}

lr_status lr_write_model(const lr_model *model, FILE *out, lr_error *err) {
    LR_TRY(check_names(model, err));
    const lr_design *d = &model->design;
    json_t *root = json_object(), *terms = json_array();
    for (size_t j = 0; j <= d->count; j++) {
        lr_json_append(&terms, term_of(model, j));
    }
    lr_json_set(&root, "kind", lr_json_text(LR_MODEL_KIND));
    lr_json_set(&root, "format", lr_json_count(LR_MODEL_FORMAT));
    lr_json_set(&root, "target", lr_json_text(model->target));
    lr_json_set(&root, "weights", lr_json_text(model->weights));
    lr_json_set(&root, "intercept", json_boolean(!d->no_intercept));
    lr_json_set(&root, "fill", json_boolean(d->fill));
    lr_json_set(&root, "every_level", json_boolean(d->every_level));
    if (model->response.input_count > 0) {
        lr_json_set(&root, "response", inputs_of(&model->response));
        lr_json_set(&root, "smearing", lr_json_number(model->smearing));
    }
    lr_json_set(&root, "inputs", inputs_of(d));
    if (d->absorbed.count > 0) {
        lr_json_set(&root, "absorbed", lr_json_count(d->absorbed.input));
    }
    lr_json_set(&root, "terms", terms);
    lr_json_set(&root, "uncertainty", uncertainty_of(&model->covariance));
    return lr_json_write(root, JSON_INDENT(1), out, err);
}

static lr_status write_model(const void *model, FILE *out, lr_error *err) {
    return lr_write_model(model, out, err);
}

lr_status lr_save_model(const lr_model *model, const char *path,
                        lr_error *err) {
    return lr_replace_file(path, write_model, model, err);
}
