/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 1558839647. */
#include "../base/format.h"
#include "names.h"
#include "screen.h"
#include <linreg/forecast.h>
#include <math.h>
#include <string.h>

#define BLOCK 1024

static bool is_level(const char *column, const char *word, const void *design) {
    const lr_design *d = design;
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        bool named = lr_same_letters(in->input.name, column);
        for (size_t k = 0; named && k < in->level_count; k++) {
            if (strcmp(in->levels[k], word) == 0) {
                return true;
            }
        }
    }
    return false;
}

lr_status lr_read_table_for(const lr_model *model, FILE *file,
                            lr_table_options options, lr_table *table,
                            lr_error *err) {
    const lr_design *d = &model->design;
    size_t bytes = 1;
    for (size_t j = 0; j < d->input_count; j++) {
        bytes += strlen(d->inputs[j].input.name) + 1;
    }
    lr_arena work = {0};
    char *list = lr_new_array(&work, bytes, 1), *end = list;
    LR_TRY(lr_arena_status(&work, err));
    for (size_t j = 0; j < d->input_count; j++) {
        lr_input in = d->inputs[j].input;
        end += in.categorical ? sprintf(end, "%s,", in.name) : 0;
    }
    options.keep_text[0] = list;
    options.is_level = is_level;
    options.level_context = d;
    lr_status status = lr_read_table(file, options, table, err);
    lr_arena_free(&work);
    return status;
}

/* The weights that a prediction interval needs, or NULL for weights of 1. */
static lr_status plan_intervals(const lr_model *model, lr_rows sound,
                                lr_interval kind, double **weights,
                                lr_notes *notes, lr_arena *arena,
                                lr_error *err) {
    if (model->covariance.nu == 0) {
        return LR_FAIL(err, LR_INVALID,
                       "the model has no standard errors, and so no intervals; "
                       "they need a fit with rows to spare, no penalty and no "
                       "--se none");
    }
    if (kind == LR_CONFIDENCE) {
        return LR_OK;
    }
    if (model->covariance.kind != LR_CLASSICAL) {
        LR_NOTE(notes, arena,
                "a prediction interval assumes even noise, though "
                "the model's errors are robust");
    }
    if (model->weights && !lr_find_column(sound.table, model->weights)) {
        LR_NOTE(notes, arena, "there is no column %s, so the intervals are for "
                              "rows of weight 1",
                model->weights);
        return LR_OK;
    }
    return lr_gather(sound, model->weights, weights, arena, err);
}

static void warn_of_model(const lr_model *model, lr_notes *notes,
                          lr_arena *arena) {
    lr_name_list open = {0};
    for (size_t t = 0; t < model->design.count; t++) {
        if (!model->fit.identified[t + 1]) {
            lr_list_name(&open, model->design.terms[t].name);
        }
    }
    if (open.count > 0) {
        LR_NOTE(
            notes, arena,
            "the training rows did not determine the slopes of %s, so trust "
            "only rows in which those are related as they were there",
            lr_join_names(&open, arena));
    }
}

static void warn_of_results(lr_forecast *f, lr_rows sound, lr_arena *arena) {
    lr_tally huge = {0}, unbounded = {0};
    for (size_t k = 0; k < sound.count; k++) {
        size_t i = lr_row(sound, k);
        if (!isfinite(f->y_hat[i])) {
            f->y_hat[i] = NAN;
            lr_tally_row(&huge, i);
        } else if (f->reach && !isfinite(fabs(f->y_hat[i]) + f->reach[i])) {
            f->reach[i] = NAN;
            lr_tally_row(&unbounded, i);
        }
    }
    if (huge.count > 0) {
        LR_NOTE(&f->warnings, arena,
                "no prediction for %s, where it is too large",
                lr_tally_text(huge, sound.table, arena));
    }
    if (unbounded.count > 0) {
        LR_NOTE(
            &f->warnings, arena,
            "no interval for %s, where the training rows or the weight leave "
            "the error undefined",
            lr_tally_text(unbounded, sound.table, arena));
    }
}

lr_status lr_make_forecast(const lr_model *model, const lr_table *table,
                           const lr_interval *interval, lr_forecast *f,
                           lr_arena *arena, lr_error *err) {
    *f = (lr_forecast){.rows = table->rows};
    lr_copy_notes(table->notes, &f->warnings, arena);
    lr_rows sound;
    LR_TRY(lr_screen_rows(model, table, &sound, &f->warnings, arena, err));
    double *weights = NULL, y_hat[BLOCK], reach[BLOCK];
    if (interval != NULL) {
        LR_TRY(plan_intervals(model, sound, *interval, &weights, &f->warnings,
                              arena, err));
        f->reach = lr_new_vector(arena, f->rows);
    }
    f->y_hat = lr_new_vector(arena, f->rows);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t i = 0; i < f->rows; i++) {
        f->y_hat[i] = NAN;
    }
    for (size_t first = 0; first < sound.count; first += BLOCK) {
        size_t count =
            sound.count - first < BLOCK ? sound.count - first : BLOCK;
        lr_rows some = {table, sound.list + first, count};
        LR_TRY(lr_predict(model, some, y_hat, err));
        if (interval != NULL) {
            LR_TRY(lr_interval_margin(model, some,
                                      weights ? weights + first : NULL,
                                      *interval, 0.95, reach, err));
        }
        for (size_t k = 0; k < count; k++) {
            f->y_hat[some.list[k]] = y_hat[k];
            if (interval != NULL) {
                f->reach[some.list[k]] = reach[k];
            }
        }
    }
    warn_of_results(f, sound, arena);
    warn_of_model(model, &f->warnings, arena);
    return lr_arena_status(arena, err);
}

void lr_write_forecast(const lr_forecast *f, FILE *out) {
    fputs(f->reach != NULL ? "prediction,lower,upper\n" : "prediction\n", out);
    for (size_t i = 0; i < f->rows; i++) {
        double y = f->y_hat[i];
        if (isnan(y)) {
            fputs(f->reach != NULL ? ",,\n" : "\"\"\n", out);
        } else if (f->reach == NULL || isnan(f->reach[i])) {
            lr_fprintf(out, "%.17g%s\n", y, f->reach != NULL ? ",," : "");
        } else {
            lr_fprintf(out, "%.17g,%.17g,%.17g\n", y, y - f->reach[i],
                       y + f->reach[i]);
        }
    }
}
