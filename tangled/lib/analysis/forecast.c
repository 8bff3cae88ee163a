/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 1342005901. */
#include "names.h"
#include "predictable.h"
#include <linreg/forecast.h>
#include <math.h>

#define FORECAST_ROWS 1024

/* The weights that a prediction interval needs, or NULL for weights of 1. */
static lr_status plan_intervals(const lr_model *model, lr_rows sound,
                                lr_interval kind, double **weights,
                                lr_notes *notes, lr_arena *arena,
                                lr_error *err) {
    if (model->covariance.nu == 0) {
        return LR_FAIL_WITH(err, LR_INVALID, LR_KEEP_ERRORS, NULL,
                            "the model has no standard errors, and so no "
                            "intervals; they need a fit with rows to spare and "
                            "no penalty");
    }
    if (kind == LR_CONFIDENCE) {
        return LR_OK;
    }
    if (model->covariance.kind != LR_CLASSICAL) {
        LR_NOTE(notes, arena,
                "a prediction interval assumes constant variance, though "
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
    lr_column_list aliased = {&model->design, .arena = arena};
    for (size_t t = 0; t < model->design.count; t++) {
        if (!model->fit.identified[t + 1]) {
            lr_list_column(&aliased, t + 1);
        }
    }
    if (aliased.names.count > 0) {
        LR_NOTE(
            notes, arena,
            "the training rows did not determine the slopes of %s, so trust "
            "only rows in which those are related as they were there",
            lr_join_names(&aliased.names, arena));
    }
}

/* What can leave a prediction of this model with no standard error. */
static const char *why_no_error(const lr_model *model) {
    const lr_covariance *u = &model->covariance;
    for (size_t t = 0; t < model->design.count; t++) {
        if (!model->fit.identified[t + 1]) {
            return "the training rows leave the error undefined";
        }
    }
    return u->kind == LR_CLUSTER
               ? "one cluster alone decides the prediction, as when the group "
                 "is also a category, so it has no clustered error"
           : u->kind == LR_BOOTSTRAP ? "too many draws could not predict it"
           : u->kind != LR_CLASSICAL
               ? "a training row with a leverage of 1 leaves no robust error"
               : "rounding leaves the error undefined";
}

static void warn_of_results(const lr_model *model, const double *weights,
                            lr_forecast *f, lr_rows sound, lr_arena *arena) {
    lr_tally huge = {0}, unbounded = {0}, weightless = {0}, wide = {0};
    for (size_t k = 0; k < sound.count; k++) {
        size_t i = lr_row(sound, k);
        if (!isfinite(f->y_hat[i] + (f->mean != NULL ? f->mean[i] : 0.0))) {
            f->y_hat[i] = NAN;
            lr_tally_row(&huge, i);
        } else if (f->lower != NULL &&
                   !(isfinite(f->lower[i]) && isfinite(f->upper[i]))) {
            bool weighed = weights == NULL || weights[k] > 0;
            lr_tally_row(!weighed             ? &weightless
                         : isnan(f->upper[i]) ? &unbounded
                                              : &wide,
                         i);
            f->lower[i] = f->upper[i] = NAN;
        }
    }
    const struct {
        lr_tally rows;
        const char *what, *why;
    } gaps[] = {
        {huge, "prediction", "it is too large"},
        {wide, "interval", "it is too wide"},
        {weightless, "interval", "the weight is missing or not positive"},
        {unbounded, "interval", why_no_error(model)}};
    for (size_t k = 0; k < sizeof gaps / sizeof *gaps; k++) {
        if (gaps[k].rows.count > 0) {
            LR_NOTE(&f->warnings, arena, "no %s for %s, where %s", gaps[k].what,
                    lr_tally_text(gaps[k].rows, sound.table, arena),
                    gaps[k].why);
        }
    }
}

static double *new_blanks(lr_arena *arena, size_t count, bool wanted) {
    double *x = wanted ? lr_new_vector(arena, count) : NULL;
    for (size_t i = 0; i < count && x != NULL; i++) {
        x[i] = NAN;
    }
    return x;
}

static void set_forecast(lr_forecast *f, size_t i, double y_hat, double margin,
                         double smearing) {
    f->y_hat[i] = y_hat;
    if (f->mean != NULL) {
        f->prediction[i] = exp(y_hat);
        f->mean[i] = smearing * exp(y_hat);
    }
    if (f->lower != NULL) {
        f->lower[i] = f->mean != NULL ? exp(y_hat - margin) : y_hat - margin;
        f->upper[i] = f->mean != NULL ? exp(y_hat + margin) : y_hat + margin;
    }
}

lr_status lr_forecast_rows(const lr_model *model, const lr_table *table,
                           const lr_interval *interval, double level,
                           lr_forecast *f, lr_arena *arena, lr_error *err) {
    *f = (lr_forecast){.rows = table->rows};
    lr_copy_notes(table->notes, &f->warnings, arena);
    lr_rows sound;
    LR_TRY(lr_predictable_rows(model, table, &sound, &f->warnings, arena, err));
    double *weights = NULL, y_hat[FORECAST_ROWS], margin[FORECAST_ROWS] = {0};
    if (interval != NULL) {
        LR_TRY(plan_intervals(model, sound, *interval, &weights, &f->warnings,
                              arena, err));
    }
    bool logged = model->smearing > 0.0;
    f->y_hat = new_blanks(arena, f->rows, true);
    f->prediction = logged ? new_blanks(arena, f->rows, true) : f->y_hat;
    f->lower = new_blanks(arena, f->rows, interval != NULL);
    f->upper = new_blanks(arena, f->rows, interval != NULL);
    f->mean = new_blanks(arena, f->rows, logged);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t first = 0; first < sound.count; first += FORECAST_ROWS) {
        size_t count = sound.count - first < FORECAST_ROWS ? sound.count - first
                                                           : FORECAST_ROWS;
        lr_rows some = {table, sound.list + first, count};
        LR_TRY(lr_predict(model, some, y_hat, err));
        if (interval != NULL) {
            LR_TRY(lr_interval_margin(model, some,
                                      weights ? weights + first : NULL,
                                      *interval, level, margin, err));
        }
        for (size_t k = 0; k < count; k++) {
            set_forecast(f, some.list[k], y_hat[k], margin[k], model->smearing);
        }
    }
    warn_of_results(model, weights, f, sound, arena);
    warn_of_model(model, &f->warnings, arena);
    return lr_arena_status(arena, err);
}

lr_status lr_make_forecast(const lr_model *model, const lr_table *table,
                           const lr_interval *interval, double level,
                           lr_forecast *f, lr_arena *arena, lr_error *err) {
    LR_TRY(lr_forecast_rows(model, table, interval, level, f, arena, err));
    if (model->response.input_count > 0 && f->mean == NULL) {
        LR_NOTE(&f->warnings, arena, "the predictions are of %s",
                model->target);
    }
    return lr_arena_status(arena, err);
}
