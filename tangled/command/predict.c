/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 1925437523. */
#include "command.h"

static lr_status predict(const request *q, const lr_model *model,
                         const lr_table *table, lr_arena *arena,
                         lr_error *err) {
    lr_forecast f;
    const lr_interval *interval = q->wants_interval ? &q->interval : NULL;
    LR_TRY(lr_make_forecast(model, table, interval, q->analysis.level, &f,
                            arena, err));
    if (table->first_blank > 0) {
        LR_NOTE(&f.warnings, arena,
                "blank rows, such as line %zu, have no line in the output",
                table->first_blank);
        LR_TRY(lr_arena_status(arena, err));
    }
    begin_printing();
    lr_write_forecast(&f, stdout);
    warn(f.warnings);
    return LR_OK;
}

static lr_status score(const request *q, const lr_model *model,
                       const lr_table *table, lr_arena *arena, lr_error *err) {
    lr_scorecard card;
    LR_TRY(lr_score_table(model, table, &card, arena, err));
    begin_printing();
    LR_TRY(lr_write_scorecard(&card, q->json, stdout, err));
    warn(card.warnings);
    return LR_OK;
}

lr_status run_model(const request *q, const lr_model *model,
                    const lr_table *table) {
    lr_arena arena = {0};
    lr_error err;
    lr_status status = q->verb == PREDICT
                           ? predict(q, model, table, &arena, &err)
                           : score(q, model, table, &arena, &err);
    lr_arena_free(&arena);
    bool of_model = status != LR_OK && (err.remedies & LR_KEEP_ERRORS);
    return told(status, of_model ? q->model : q->file, &err);
}
