/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 4155059241. */
#include "predictable.h"
#include "../design/inputs.h"
#include "names.h"
#include <math.h>
#include <string.h>

const char *lr_tally_text(lr_tally tally, const lr_table *table,
                          lr_arena *arena) {
    char place[LR_LEVEL_BYTES];
    lr_place_of((lr_rows){table, NULL, table->rows}, tally.first, place);
    const char *text = tally.count == 1
                           ? lr_new_text(arena, "%s", place)
                           : lr_new_text(arena, "%zu rows (the first is %s)",
                                         tally.count, place);
    return text != NULL ? text : "";
}

/* Lists the first few different levels. */
static void list_unseen_level(lr_name_list *levels, const char *level,
                              lr_arena *arena) {
    for (size_t k = 0; k < levels->count; k++) {
        if (arena->failed || strcmp(levels->shown[k], level) == 0) {
            return;
        }
    }
    if (levels->count < LR_NAMES_SHOWN) {
        lr_list_name(levels, lr_new_text(arena, "%s", level));
    }
}

static void check_input_rows(const lr_design *d, const lr_learned *in,
                             const lr_table *table, bool *bad, lr_notes *notes,
                             lr_arena *arena) {
    const lr_table_column *c = lr_find_column(table, in->input.name);
    lr_tally missing = {0}, invalid = {0};
    lr_name_list levels = {0};
    bool category = in->input.categorical, fill = d->fill && !category;
    for (size_t i = 0, index; i < table->rows; i++) {
        char buffer[LR_LEVEL_BYTES];
        const char *level = category ? lr_level_of(c, i, buffer) : NULL;
        if (category ? level == NULL : isnan(c->values[i])) {
            lr_tally_row(&missing, i);
            bad[i] |= !fill;
        } else if (category ? !lr_find_level(d, in, c, i, &index)
                            : in->input.log && c->values[i] <= 0.0) {
            lr_tally_row(&invalid, i);
            list_unseen_level(&levels, category ? level : "", arena);
            bad[i] = true;
        }
    }
    if (missing.count > 0) {
        LR_NOTE(notes, arena, "%s for %s, where %s is missing",
                fill ? "used the training median" : "no prediction",
                lr_tally_text(missing, table, arena), c->name);
    }
    if (invalid.count > 0) {
        LR_NOTE(notes, arena, "no prediction for %s, where %s %s%s",
                lr_tally_text(invalid, table, arena), c->name,
                category ? "has a level that the model never saw: "
                         : "is not above zero, and so has no logarithm",
                lr_join_names(&levels, arena));
    }
}

/* A spreadsheet that shows a date as a number counts from another day. */
static lr_status match_date_types(const lr_learned *in,
                                  const lr_table_column *c, size_t rows,
                                  lr_error *err) {
    bool differ = !in->input.categorical && in->dates != c->dates;
    for (size_t i = 0; i < rows && differ; i++) {
        if (!isnan(c->values[i])) {
            return LR_FAIL(err, LR_INVALID,
                           "%.60s has %s, but the model was fitted to %s",
                           c->name, c->dates ? "dates" : "numbers",
                           in->dates ? "dates; write them as 2026-01-31"
                                     : "numbers");
        }
    }
    return LR_OK;
}

lr_status lr_predictable_rows(const lr_model *model, const lr_table *table,
                              lr_rows *sound, lr_notes *notes, lr_arena *arena,
                              lr_error *err) {
    const lr_design *d = &model->design;
    bool *bad = lr_new_array(arena, table->rows, sizeof *bad);
    size_t *list = lr_new_array(arena, table->rows, sizeof *list);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_table_column *column;
        LR_TRY(lr_need_column(table, d->inputs[j].input.name, &column, arena,
                              err));
        LR_TRY(lr_column_for(table, d->inputs[j].input, &column, err));
        LR_TRY(match_date_types(&d->inputs[j], column, table->rows, err));
        check_input_rows(d, &d->inputs[j], table, bad, notes, arena);
    }
    *sound = (lr_rows){table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        list[sound->count] = i;
        sound->count += bad[i] ? 0 : 1;
    }
    return lr_arena_status(arena, err);
}
