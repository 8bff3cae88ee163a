/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 3343303551. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "../../base/c-locale.h"
#include "../../design/absorbed.h"
#include "../../design/inputs.h"
#include "fields.h"
#include "check.h"
#include <errno.h>
#include <linreg/store.h>
#include <math.h>
#include <string.h>

/* The inputs are in order, and only a number may be repeated. */
static void read_factors(reader *r, const json_t *all, lr_design_column *c) {
    const lr_design *d = &r->model->design;
    for (size_t k = 0, least = 0; k < c->degree && r->wrong == NULL; k++) {
        const json_t *factor = json_array_get(all, k);
        size_t j = whole(r, factor, "input", least, (double)d->input_count - 1);
        if (r->wrong != NULL) {
            return;
        }
        const lr_learned *in = &d->inputs[j];
        size_t levels = in->level_count + in->spline.df;
        expect(r, in->input.kind != LR_POWERS, "factors");
        c->factors[k].input = j;
        c->factors[k].level =
            levels > 0 ? whole(r, factor, "level", 0, (double)levels - 1) : 0;
        least = j + (levels > 0 ? 1 : 0);
    }
}

static lr_status read_columns(reader *r, const json_t *root, lr_error *err) {
    lr_design *d = &r->model->design;
    lr_arena *arena = &r->model->arena;
    const json_t *terms = json_object_get(root, "terms");
    d->no_intercept = !flag(r, root, "intercept");
    d->count = json_array_size(terms) - 1;
    expect(r, d->count <= LR_MOST_TERMS, "terms");
    LR_TRY(verdict(r, err));
    d->terms = lr_new_array(arena, d->count, sizeof *d->terms);
    for (size_t t = 0; t < d->count && !arena->failed; t++) {
        const json_t *all =
            json_object_get(json_array_get(terms, t + 1), "factors");
        size_t degree = json_array_size(all);
        expect(r, degree >= d->degree && degree <= LR_MOST_DEGREE, "factors");
        d->degree = d->terms[t].degree = degree;
        d->terms[t].factors = lr_new_array(arena, degree, sizeof(lr_factor));
        LR_TRY(verdict(r, err));
        read_factors(r, all, &d->terms[t]);
    }
    if (json_object_get(root, "absorbed") != NULL) {
        size_t j = whole(r, root, "absorbed", 0, (double)d->input_count - 1);
        LR_TRY(verdict(r, err));
        d->absorbed = lr_span_of(d, j);
        expect(r, d->absorbed.count > 0, "absorbed");
    }
    LR_TRY(verdict(r, err));
    return lr_link_columns(d, arena, err);
}

static lr_status migrate_columns(reader *r, const json_t *root, lr_error *err) {
    lr_design *d = &r->model->design;
    lr_arena *arena = &r->model->arena;
    lr_input *inputs = lr_new_array(arena, d->input_count, sizeof *inputs);
    for (size_t j = 0; j < d->input_count && inputs != NULL; j++) {
        const json_t *old = json_array_get(json_object_get(root, "inputs"), j);
        lr_input *input = &d->inputs[j].input;
        input->no_baseline = input->categorical && !flag(r, old, "baseline");
        inputs[j] = *input;
    }
    lr_recipe recipe = {inputs, d->input_count, .every_level = d->every_level};
    recipe.degree = d->degree = whole(r, root, "degree", 1, LR_MOST_DEGREE);
    recipe.no_powers = !flag(r, root, "powers");
    for (size_t j = 0; j < d->input_count && d->degree == 1; j++) {
        expect(r, d->inputs[j].shift == 0.0, "shift");
    }
    LR_TRY(verdict(r, err));
    lr_formula formula;
    LR_TRY(lr_expand_recipe(NULL, recipe, &formula, arena, err));
    LR_TRY(lr_list_columns(d, &formula, arena, err));
    expect(r, json_array_size(json_object_get(root, "terms")) == d->count + 1,
           "terms");
    return verdict(r, err);
}

static lr_status read_terms(reader *r, const json_t *terms, lr_error *err) {
    lr_model *model = r->model;
    lr_fit *fit = &model->fit;
    size_t p = model->design.count + 1;
    fit->cols = p - 1;
    model->theta = lr_new_vector(&model->arena, p);
    fit->theta = lr_new_vector(&model->arena, p);
    fit->mean = lr_new_vector(&model->arena, p);
    fit->identified = lr_new_array(&model->arena, p, sizeof(bool));
    LR_TRY(lr_arena_status(&model->arena, err));
    for (size_t j = 0; j < p; j++) {
        const json_t *term = json_array_get(terms, j);
        const char *name = word(r, json_object_get(term, "name"), "name");
        model->theta[j] = number(r, term, "estimate");
        fit->identified[j] = flag(r, term, "identified");
        fit->theta[j] = number(r, term, "slope");
        if (j == 0) {
            fit->y_mean = fit->theta[0];
            expect(r, number(r, term, "mean") == 0.0, "mean");
            expect(r, strcmp(name, "(Intercept)") == 0, "terms");
        } else {
            fit->mean[j - 1] = number(r, term, "mean");
            fit->theta[0] -= fit->theta[j] * fit->mean[j - 1];
            expect(r, strcmp(name, model->design.terms[j - 1].name) == 0,
                   "terms");
        }
    }
    return verdict(r, err);
}

/* A number that was too large to write is null, and spoils what it touches. */
static void read_vector(reader *r, const json_t *all, double *x, size_t count,
                        const char *key) {
    expect(r, json_array_size(all) == count, key);
    for (size_t k = 0; k < count; k++) {
        const json_t *value = json_array_get(all, k);
        expect(r, json_is_number(value) || json_is_null(value), key);
        x[k] = json_is_null(value) ? (double)NAN : json_number_value(value);
    }
}

static lr_status read_uncertainty(reader *r, const json_t *all, lr_error *err) {
    lr_covariance *u = &r->model->covariance;
    const char *kind = word(r, json_object_get(all, "se"), "se");
    while (u->kind + 1 < LR_ERROR_KINDS &&
           strcmp(kind, lr_errors_name(u->kind)) != 0) {
        u->kind++;
    }
    expect(r, strcmp(kind, lr_errors_name(u->kind)) == 0, "se");
    u->nu = whole(r, all, "df_residual", 1, 1e15);
    u->sigma = number(r, all, "sigma");
    u->exact = flag(r, all, "exact");
    const json_t *root = json_object_get(all, "root");
    size_t p = r->model->design.count + 1, rank = json_array_size(root);
    expect(r, u->sigma >= 0.0, "sigma");
    expect(r, json_is_array(root) && rank <= p, "root");
    if (json_object_get(all, "rank") != NULL) {
        expect(r, number(r, all, "rank") == (double)rank, "root");
    }
    for (size_t k = 0; k < rank; k++) {
        expect(r, json_array_size(json_array_get(root, k)) == p, "root");
    }
    LR_TRY(verdict(r, err));
    u->root = lr_new_matrix(&r->model->arena, p, rank);
    u->null = lr_new_vector(&r->model->arena, p);
    LR_TRY(verdict(r, err));
    for (size_t k = 0; k < rank; k++) {
        read_vector(r, json_array_get(root, k), lr_column(u->root, k), p,
                    "root");
    }
    read_vector(r, json_object_get(all, "blind"), u->null, p, "blind");
    const json_t *diagonal = json_object_get(all, "diagonal");
    if (r->model->design.absorbed.count > 0) {
        u->diagonal = lr_new_vector(&r->model->arena, p);
        LR_TRY(verdict(r, err));
        read_vector(r, diagonal, u->diagonal, p, "diagonal");
    }
    expect(r, diagonal == NULL || u->diagonal != NULL, "absorbed");
    return verdict(r, err);
}

static lr_status read_model(reader *r, const json_t *root, lr_error *err) {
    const char *kind = json_string_value(json_object_get(root, "kind"));
    if (kind == NULL || strcmp(kind, LR_MODEL_KIND) != 0) {
        return LR_FAIL_WITH(err, LR_INVALID, LR_SAVE_MODEL, NULL,
                            "this is JSON, but not a model");
    }
    size_t format = whole(r, root, "format", 1, 1e9);
    if (format > LR_MODEL_FORMAT) {
        return LR_FAIL_WITH(
            err, LR_INVALID, LR_UPGRADE, NULL,
            "the model has format %zu, and this version reads up to "
            "format %d",
            format, LR_MODEL_FORMAT);
    }
    const json_t *weights = json_object_get(root, "weights");
    r->model->target = word(r, json_object_get(root, "target"), "target");
    r->model->weights =
        json_is_null(weights) ? NULL : word(r, weights, "weights");
    LR_TRY(lr_read_inputs(r, root, format, err));
    LR_TRY(format == 1 ? migrate_columns(r, root, err)
                       : read_columns(r, root, err));
    LR_TRY(read_terms(r, json_object_get(root, "terms"), err));
    const json_t *u = json_object_get(root, "uncertainty");
    LR_TRY(json_is_null(u) ? LR_OK : read_uncertainty(r, u, err));
    r->model->design.no_intercept |=
        format == 1 && !lr_shows_intercept(r->model);
    LR_TRY(lr_find_inconsistency(r->model, &r->wrong, err));
    return verdict(r, err);
}

typedef struct {
    FILE *file;
    bool started, starved;
} source;

/* An editor may have put a byte-order mark in front. */
static size_t next_byte(void *buffer, size_t room, void *context) {
    (void)room;
    source *s = context;
    s->starved |= errno == ENOMEM;
    int c = getc(s->file);
    if (!s->started && c == 0xEF && getc(s->file) == 0xBB &&
        getc(s->file) == 0xBF) {
        c = getc(s->file);
    }
    s->started = true;
    *(unsigned char *)buffer = (unsigned char)c;
    return c == EOF ? 0 : 1;
}

static lr_status refuse_text(FILE *file, const json_error_t *why,
                             lr_error *err) {
    if (ferror(file)) {
        return LR_FAIL(err, LR_IO, "cannot read: %s", strerror(errno));
    }
    if (feof(file) && why->line > 1) {
        return LR_FAIL(
            err, LR_INVALID,
            "the model is cut short at line %d; copy it again, or fit "
            "and save it again",
            why->line);
    }
    return LR_FAIL_WITH(
        err, LR_INVALID, LR_SAVE_MODEL, NULL,
        "this is not a model, or is a damaged one, for line %d is not "
        "JSON",
        why->line);
}

lr_status lr_read_model(FILE *file, lr_model *model, lr_error *err) {
    *model = (lr_model){0};
    source s = {.file = file};
    json_error_t why;
    lr_locale_scope scope = lr_enter_c_locale();
    errno = 0;
    json_t *root =
        json_load_callback(next_byte, &s, JSON_REJECT_DUPLICATES, &why);
    lr_leave_c_locale(scope);
    reader r = {.model = model};
    lr_status status;
    if (s.starved || errno == ENOMEM) {
        status = LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    } else {
        status =
            root ? read_model(&r, root, err) : refuse_text(file, &why, err);
    }
    json_decref(root);
    if (status != LR_OK) {
        lr_model_free(model);
    }
    return status;
}
