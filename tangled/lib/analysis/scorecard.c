/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 3013408891. */
#include "../base/format.h"
#include "../io/report/json.h"
#include "names.h"
#include "screen.h"
#include <linreg/forecast.h>
#include <math.h>

/* Those with a prediction, a target and any weight that is needed. */
static lr_status usable_rows(const lr_model *model, const lr_table *table,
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
    lr_tally gaps = {0};
    *rows = (lr_rows){table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        if (isnan(y[i]) || (w != NULL && isnan(w[i]))) {
            lr_tally_row(&gaps, i);
        } else if (!isnan(y_hat[i])) {
            list[rows->count++] = i;
        }
    }
    if (gaps.count > 0) {
        LR_NOTE(notes, arena, "left out %s, where %s%s is missing",
                lr_tally_text(gaps, table, arena), target->name,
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
    LR_TRY(usable_rows(model, table, f.y_hat, weights, &rows, &card->warnings,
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

lr_status lr_write_scorecard(const lr_scorecard *card, bool json, FILE *out,
                             lr_error *err) {
    lr_score s = card->score;
    if (json) {
        json_t *root = json_object();
        lr_json_set(&root, "rows_used", lr_json_count(card->rows_used));
        lr_json_set(&root, "rows_dropped", lr_json_count(card->rows_dropped));
        lr_json_set_score(&root, s);
        lr_json_set(&root, "warnings", lr_json_notes(card->warnings));
        return lr_json_write(root, JSON_INDENT(2), out, err);
    }
    lr_fprintf(out, "Rows: %zu scored, %zu dropped.\n\n", card->rows_used,
               card->rows_dropped);
    lr_fprintf(out, "MSE       %#16.7g\nRMSE      %#16.7g\nMAE       %#16.7g\n",
               s.mse, s.rmse, s.mae);
    if (isnan(s.r2)) {
        lr_fprintf(out, "R-squared %16s\n", "undefined");
    } else {
        lr_fprintf(out, "R-squared %#16.7g\n", s.r2);
    }
    return LR_OK;
}
