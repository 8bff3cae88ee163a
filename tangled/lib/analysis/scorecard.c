/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 1270718146. */
#include "names.h"
#include "predictable.h"
#include <linreg/forecast.h>
#include <math.h>

/* Those with a prediction, a target and any weight that is needed. */
static lr_status scorable_rows(const lr_model *model, const lr_table *table,
                               const double *y_hat, const char *weights,
                               lr_rows *rows, lr_notes *notes, lr_arena *arena,
                               lr_error *err) {
    lr_rows all = {table, NULL, table->rows};
    const lr_table_column *target;
    double *y, *w;
    size_t *list = lr_new_array(arena, table->rows, sizeof *list);
    LR_TRY(lr_need_column(table, model->target, &target, arena, err));
    LR_TRY(lr_gather(all, model->target, &y, arena, err));
    LR_TRY(lr_gather(all, weights, &w, arena, err));
    lr_tally missing = {0};
    *rows = (lr_rows){table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        if (isnan(y[i]) || (w != NULL && isnan(w[i]))) {
            lr_tally_row(&missing, i);
        } else if (!isnan(y_hat[i])) {
            list[rows->count++] = i;
        }
    }
    if (missing.count > 0) {
        LR_NOTE(notes, arena, "left out %s, where %s%s is missing",
                lr_tally_text(missing, table, arena), target->name,
                w != NULL ? " or its weight" : "");
    }
    if (rows->count == 0) {
        return LR_FAIL(err, LR_INVALID, "no row can be scored: %s",
                       notes->last && notes->last->text ? notes->last->text
                                                        : "");
    }
    return lr_weighted_rows(*rows, weights, rows, arena, err);
}

lr_status lr_score_table(const lr_model *model, const lr_table *table,
                         lr_scorecard *card, lr_arena *arena, lr_error *err) {
    lr_forecast f;
    LR_TRY(lr_make_forecast(model, table, NULL, &f, arena, err));
    *card = (lr_scorecard){.warnings = f.warnings};
    const char *weights = model->weights;
    if (weights != NULL && lr_find_column(table, weights) == NULL) {
        LR_NOTE(&card->warnings, arena,
                "there is no column %s, so the scores are not weighted",
                weights);
        weights = NULL;
    }
    lr_rows rows;
    double *y, *w, *r = f.y_hat;
    LR_TRY(scorable_rows(model, table, f.y_hat, weights, &rows, &card->warnings,
                         arena, err));
    LR_TRY(lr_gather(rows, model->target, &y, arena, err));
    LR_TRY(lr_gather(rows, weights, &w, arena, err));
    for (size_t i = 0; i < rows.count; i++) {
        r[i] = y[i] - f.y_hat[lr_row(rows, i)];
    }
    card->rows_used = rows.count;
    card->rows_dropped = table->rows - rows.count;
    card->score = lr_score_weighted(y, r, w, rows.count);
    if (!isfinite(card->score.rss + card->score.tss)) {
        return LR_FAIL(err, LR_INVALID,
                       "the targets or errors are too large to square");
    }
    if (isnan(card->score.r2)) {
        LR_NOTE(&card->warnings, arena,
                "the target never varies, so R-squared is undefined");
    }
    return lr_arena_status(arena, err);
}
