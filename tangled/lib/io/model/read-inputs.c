/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 4151606261. */
#include "../../design/inputs.h"
#include "fields.h"
#include <string.h>

static void read_levels(reader *r, const json_t *levels, lr_learned *in) {
    size_t count = in->level_count = json_array_size(levels);
    expect(r, count > 0 && count <= LR_MOST_LEVELS, "levels");
    in->input.categorical = true;
    in->levels = lr_new_array(&r->model->arena, count, sizeof *in->levels);
    for (size_t k = 0; k < count && in->levels != NULL; k++) {
        in->levels[k] = word(r, json_array_get(levels, k), "levels");
        expect(r, k == 0 || strcmp(in->levels[k - 1], in->levels[k]) < 0,
               "levels");
    }
}

static lr_step read_step(reader *r, const json_t *step) {
    if (json_object_get(step, "input") != NULL) {
        return (lr_step){LR_PUSH_INPUT, 0.0, whole(r, step, "input", 0, 1e9)};
    }
    if (!json_is_string(step)) {
        return (lr_step){LR_PUSH_NUMBER, number(r, step, "number"), 0};
    }
    const char *name = json_string_value(step);
    lr_operation operation = LR_ADD;
    while (operation < LR_COS &&
           strcmp(name, lr_operation_name(operation)) != 0) {
        operation++;
    }
    expect(r, strcmp(name, lr_operation_name(operation)) == 0, "steps");
    return (lr_step){.operation = operation};
}

static void read_numeric_input(reader *r, const json_t *input, lr_learned *in) {
    const json_t *all = json_object_get(input, "steps");
    if (all != NULL) {
        size_t count = json_array_size(all);
        lr_step *steps = lr_new_array(&r->model->arena, count, sizeof *steps);
        for (size_t k = 0; k < count && steps != NULL; k++) {
            steps[k] = read_step(r, json_array_get(all, k));
        }
        in->input.kind = LR_EXPRESSION;
        in->input.steps = steps;
        in->input.step_count = count;
    }
    in->input.log = flag(r, input, "log");
    in->median = number(r, input, "median");
    in->shift = number(r, input, "shift");
    in->dates = json_object_get(input, "dates") && flag(r, input, "dates");
    if (json_object_get(input, "low") != NULL) {
        in->low = number(r, input, "low");
        in->high = number(r, input, "high");
        expect(r, in->low <= in->high, "high");
    }
}

static lr_status read_basis(reader *r, const json_t *input, lr_learned *in,
                            lr_error *err) {
    const json_t *all = json_object_get(input, "knots");
    size_t df = in->input.df = whole(r, input, "df", 1, LR_MOST_DEGREE);
    in->input.operand = whole(r, input, "operand", 0, 1e9);
    in->input.kind = all != NULL ? LR_SPLINE : LR_POWERS;
    if (all == NULL) {
        in->input.lowest = whole(r, input, "lowest", 1, LR_MOST_DEGREE);
        return LR_OK;
    }
    double knots[LR_MOST_DEGREE + 1] = {0};
    bool rising = json_array_size(all) == df + 1;
    for (size_t k = 0; k <= df; k++) {
        knots[k] = json_number_value(json_array_get(all, k));
        rising &= json_is_number(json_array_get(all, k)) &&
                  (k == 0 || knots[k] > knots[k - 1]);
    }
    expect(r, rising, "knots");
    LR_TRY(verdict(r, err));
    return lr_make_spline(knots, df, &in->spline, &r->model->arena, err);
}

static lr_status read_list(reader *r, const json_t *root, const char *key,
                           lr_design *d, lr_error *err) {
    const json_t *all = json_object_get(root, key);
    lr_arena *arena = &r->model->arena;
    expect(r, json_is_array(all), key);
    d->degree = 1;
    d->input_count = json_array_size(all);
    d->inputs = lr_new_array(arena, d->input_count, sizeof *d->inputs);
    for (size_t j = 0; j < d->input_count && d->inputs != NULL; j++) {
        const json_t *input = json_array_get(all, j);
        lr_learned *in = &d->inputs[j];
        in->input.name = word(r, json_object_get(input, "name"), "name");
        in->input.place = j;
        in->low = in->high = NAN;
        if (json_object_get(input, "levels") != NULL) {
            read_levels(r, json_object_get(input, "levels"), in);
        } else if (json_object_get(input, "operand") != NULL) {
            LR_TRY(read_basis(r, input, in, err));
        } else {
            read_numeric_input(r, input, in);
        }
        LR_TRY(verdict(r, err));
        expect(r, lr_is_valid_input(d, j), key);
        LR_TRY(lr_index_levels(in, arena, err));
    }
    return verdict(r, err);
}

static lr_status read_response(reader *r, const json_t *root, lr_error *err) {
    lr_model *model = r->model;
    const lr_design *d = &model->response;
    LR_TRY(read_list(r, root, "response", &model->response, err));
    bool logged = d->input_count == 1 && d->inputs[0].input.log;
    expect(r, logged || d->input_count > 1, "response");
    for (size_t j = 0; j < d->input_count; j++) {
        lr_input in = d->inputs[j].input;
        bool last = j + 1 == d->input_count && !logged;
        expect(r, in.kind == (last ? LR_EXPRESSION : LR_COLUMN), "response");
        expect(r, !in.categorical, "response");
    }
    model->smearing = number(r, root, "smearing");
    expect(r, logged ? model->smearing > 0 : model->smearing == 0, "smearing");
    return verdict(r, err);
}

lr_status lr_read_inputs(reader *r, const json_t *root, size_t format,
                         lr_error *err) {
    lr_design *d = &r->model->design;
    d->fill = flag(r, root, "fill");
    d->every_level = flag(r, root, "every_level");
    LR_TRY(read_list(r, root, "inputs", d, err));
    for (size_t j = 0; j < d->input_count && format == 1; j++) {
        expect(r, d->inputs[j].input.kind == LR_COLUMN, "inputs");
    }
    return json_object_get(root, "response") ||
                   json_object_get(root, "smearing")
               ? read_response(r, root, err)
               : verdict(r, err);
}
