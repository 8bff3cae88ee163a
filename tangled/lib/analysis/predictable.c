/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 937967907. */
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

typedef struct {
    const lr_table *table;
    bool *bad; /* for each row */
    double *x; /* room for an input */
    lr_notes *notes;
    lr_arena *arena;
} row_check;

/* A column that is two inputs, as in x + log(x), is reported once. */
static void note_rows(row_check *r, const char *what, lr_tally rows,
                      const char *name, const char *why) {
    if (rows.count == 0 || r->arena->failed) {
        return;
    }
    const char *text =
        lr_new_text(r->arena, "%s %s, where %s %s", what,
                    lr_tally_text(rows, r->table, r->arena), name, why);
    for (lr_note *n = r->notes->first; n && !r->arena->failed; n = n->next) {
        if (strcmp(n->text, text) == 0) {
            return;
        }
    }
    lr_add_note(r->notes, r->arena, text);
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

static void check_levels(const lr_design *d, const lr_learned *in,
                         const lr_table_column *c, row_check *r) {
    lr_tally missing = {0}, unseen = {0};
    lr_name_list levels = {0};
    for (size_t i = 0, index; i < r->table->rows; i++) {
        char buffer[LR_LEVEL_BYTES];
        const char *level = lr_level_of(c, i, buffer);
        if (level == NULL) {
            lr_tally_row(&missing, i);
            r->bad[i] = true;
        } else if (!lr_find_level(d, in, c, i, &index)) {
            lr_tally_row(&unseen, i);
            list_unseen_level(&levels, level, r->arena);
            r->bad[i] = true;
        }
    }
    note_rows(r, "no prediction for", missing, c->name, "is missing");
    note_rows(r, "no prediction for", unseen, c->name,
              lr_new_text(r->arena, "has a level that the model never saw: %s",
                          lr_join_names(&levels, r->arena)));
}

/* Far is outside the training range by more than a quarter of its length. */
static void check_numbers(const lr_design *d, const lr_learned *in,
                          const lr_table_column *c, row_check *r) {
    lr_tally missing = {0}, undefined = {0}, far = {0};
    lr_rows all = {r->table, NULL, r->table->rows};
    lr_evaluate_input(d, in, c, all, r->x, NULL);
    double margin = in->high / 4 - in->low / 4;
    for (size_t i = 0; i < all.count; i++) {
        if (c != NULL && isnan(c->values[i])) {
            lr_tally_row(&missing, i);
        } else if (isinf(r->x[i])) {
            lr_tally_row(&undefined, i);
        } else if (r->x[i] < in->low - margin || r->x[i] > in->high + margin) {
            lr_tally_row(&far, i);
        }
        r->bad[i] |= !isfinite(r->x[i]);
    }
    const char *name = c != NULL ? c->name : in->input.name;
    note_rows(r, d->fill ? "used the training median for" : "no prediction for",
              missing, name, "is missing");
    note_rows(r, "no prediction for", undefined, name,
              in->input.log ? "is not above zero, and so has no logarithm"
                            : "is undefined");
    if (far.count > 0) {
        note_rows(r, "the model is extrapolating for", far,
                  lr_input_name(in->input, r->arena),
                  lr_new_text(r->arena,
                              "is far outside the training range of %g to %g%s",
                              in->low, in->high,
                              in->dates ? " days from 1970" : ""));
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
    row_check r = {table, bad, lr_new_vector(arena, table->rows), notes, arena};
    size_t *list = lr_new_array(arena, table->rows, sizeof *list);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *column;
        if (in->input.kind == LR_COLUMN) {
            if (lr_column_of(table, in->input) == NULL) {
                return lr_need_column(table, in->input.name, &column, arena,
                                      err);
            }
            LR_TRY(lr_column_for(table, in->input, &column, err));
            LR_TRY(match_date_types(in, column, table->rows, err));
            if (in->input.categorical) {
                check_levels(d, in, column, &r);
            } else {
                check_numbers(d, in, column, &r);
            }
        } else if (in->input.kind == LR_EXPRESSION) {
            check_numbers(d, in, NULL, &r);
        }
    }
    *sound = (lr_rows){table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        list[sound->count] = i;
        sound->count += bad[i] ? 0 : 1;
    }
    return lr_arena_status(arena, err);
}
