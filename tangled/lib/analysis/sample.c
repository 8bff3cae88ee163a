/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 700320217. */
#include "names.h"
#include "select.h"
#include <linreg/model.h>
#include <math.h>

static bool is_missing_cell(const lr_table_column *column, size_t row) {
    return isnan(column->values[row]) &&
           (column->words == NULL || column->words[row] == NULL);
}

/* Counts the column's missing values in rows that are not to be passed over,
 * marks them if there is a place for marks, and lists the column if it has any.
 */
static void count_missing(const lr_table *table, const char *name,
                          const bool *pass, bool *marks, lr_name_list *blamed,
                          lr_arena *arena) {
    const lr_table_column *column = lr_find_column(table, name);
    size_t count = 0;
    for (size_t i = 0; i < table->rows; i++) {
        if (is_missing_cell(column, i) && !pass[i]) {
            count++;
            if (marks != NULL) {
                marks[i] = true;
            }
        }
    }
    if (count > 0) {
        lr_list_name(blamed, lr_new_text(arena, "%s (%zu)", name, count));
    }
}

void lr_note_absent(lr_sample *s, size_t count, size_t rows, lr_arena *arena) {
    if (count > 0) {
        LR_NOTE(&s->notes, arena, "left out %zu of %zu rows for a weight of 0",
                count, rows);
    }
}

void lr_note_dropped(lr_sample *s, size_t count, size_t rows,
                     const char *blamed, lr_arena *arena) {
    if (count > 0) {
        LR_NOTE(&s->notes, arena,
                "left out %zu of %zu rows for missing values in %s", count,
                rows, blamed);
    }
}

/* Marks the rows whose weight is 0, and returns their number. */
static size_t find_zero_weights(const lr_table *table, lr_sample *s,
                                bool *absent, lr_arena *arena) {
    const char *name = s->formula.weights;
    const double *weights = name ? lr_find_column(table, name)->values : NULL;
    size_t count = 0;
    for (size_t i = 0; i < table->rows && weights != NULL; i++) {
        absent[i] = weights[i] == 0.0;
        count += absent[i] ? 1 : 0;
    }
    lr_note_absent(s, count, table->rows, arena);
    return count;
}

static lr_status report_missing(lr_sample *s, lr_missing missing,
                                size_t dropped, size_t first,
                                const char *blamed, lr_arena *arena,
                                lr_error *err) {
    const lr_table *table = s->rows.table;
    if (dropped > 0 && missing == LR_REFUSE) {
        return LR_FAIL(err, LR_INVALID,
                       "values are missing in %s, first on line %zu", blamed,
                       table->lines != NULL ? table->lines[first] : first + 1);
    }
    if (dropped > 0 && s->rows.count == 0) {
        return LR_FAIL(err, LR_INVALID,
                       "no row is complete; values are missing in %s", blamed);
    }
    lr_note_dropped(s, dropped, table->rows, blamed, arena);
    return LR_OK;
}

static void note_imputed(lr_sample *s, const bool *dropped, lr_arena *arena) {
    lr_name_list filled = {0};
    for (size_t j = 0; j < s->formula.input_count; j++) {
        const char *name = s->formula.inputs[j].name;
        count_missing(s->rows.table, name, dropped, NULL, &filled, arena);
    }
    if (filled.count > 0) {
        LR_NOTE(&s->notes, arena,
                "filled missing values with the median in %s",
                lr_join_names(&filled, arena));
    }
}

lr_status lr_take_sample(const lr_table *table, lr_selection selection,
                         lr_sample *s, lr_arena *arena, lr_error *err) {
    *s = (lr_sample){0};
    LR_TRY(lr_select(table, selection, s, arena, err));
    bool *dropped = lr_new_array(arena, table->rows, sizeof *dropped);
    bool *absent = lr_new_array(arena, table->rows, sizeof *absent);
    size_t *list = lr_new_array(arena, table->rows, sizeof *list), first = 0;
    LR_TRY(lr_arena_status(arena, err));
    lr_copy_notes(table->notes, &s->notes, arena);
    size_t present = table->rows - find_zero_weights(table, s, absent, arena);
    lr_name_list blamed = {0};
    for (size_t j = 0; j < s->formula.input_count; j++) {
        lr_input input = s->formula.inputs[j];
        if (!s->formula.fill || input.categorical) {
            count_missing(table, input.name, absent, dropped, &blamed, arena);
        }
    }
    const char *others[] = {s->formula.response, s->formula.weights, s->group};
    for (size_t k = 0; k < 3; k++) {
        if (others[k] != NULL) {
            count_missing(table, others[k], absent, dropped, &blamed, arena);
        }
    }
    s->rows = (lr_rows){table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        first += !dropped[i] && first == i ? 1 : 0;
        dropped[i] |= absent[i];
        list[s->rows.count] = i;
        s->rows.count += dropped[i] ? 0 : 1;
    }
    const char *names = lr_join_names(&blamed, arena);
    LR_TRY(report_missing(s, selection.missing, present - s->rows.count, first,
                          names, arena, err));
    LR_TRY(lr_weighted_rows(s->rows, s->formula.weights, &s->rows, arena, err));
    if (s->formula.fill) {
        note_imputed(s, dropped, arena);
    }
    return lr_arena_status(arena, err);
}
