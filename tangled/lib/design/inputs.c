/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 3524646713. */
#include "inputs.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

const lr_table_column *lr_column_of(const lr_table *table, lr_input input) {
    if (input.kind != LR_COLUMN) {
        return NULL;
    }
    for (size_t j = input.place; j < table->count; j++) {
        if (strcmp(table->columns[j].name, input.name) == 0) {
            return &table->columns[j];
        }
    }
    return lr_find_column(table, input.name);
}

lr_status lr_column_for(const lr_table *table, lr_input input,
                        const lr_table_column **column, lr_error *err) {
    *column = lr_column_of(table, input);
    if (input.kind != LR_COLUMN) {
        return LR_OK;
    }
    if (*column == NULL) {
        return LR_FAIL(err, LR_INVALID, "no column is named \"%.60s\"",
                       input.name);
    }
    if (input.categorical && input.log) {
        return LR_FAIL(err, LR_INVALID,
                       "%.60s is a category, and has no logarithm", input.name);
    }
    if (!input.categorical && (*column)->kind != LR_NUMBERS) {
        const char *problem = (*column)->problem;
        return LR_FAIL_WITH(err, LR_INVALID, (*column)->remedies, NULL,
                            "%.60s is not numeric: %s", input.name,
                            problem != NULL ? problem : "it holds text");
    }
    return LR_OK;
}

int lr_compare_numbers(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

const char *lr_input_name(lr_input input, lr_arena *arena) {
    const char *name =
        input.log ? lr_new_text(arena, "log(%s)", input.name) : input.name;
    return name != NULL ? name : "";
}

const char *lr_place_of(lr_rows rows, size_t i, char *buffer) {
    const size_t *lines = rows.table->lines, row = lr_row(rows, i);
    snprintf(buffer, LR_LEVEL_BYTES, "%s %zu", lines != NULL ? "line" : "row",
             lines != NULL ? lines[row] : row + 1);
    return buffer;
}

lr_status lr_gather(lr_rows rows, const char *name, double **values,
                    lr_arena *arena, lr_error *err) {
    *values = NULL;
    if (name == NULL) {
        return LR_OK;
    }
    const lr_table_column *column;
    LR_TRY(lr_column_for(rows.table, (lr_input){.name = name}, &column, err));
    *values = lr_new_vector(arena, rows.count);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t i = 0; i < rows.count; i++) {
        (*values)[i] = column->values[lr_row(rows, i)];
    }
    return LR_OK;
}

lr_status lr_weighted_rows(lr_rows rows, const char *weights, lr_rows *present,
                           lr_arena *arena, lr_error *err) {
    *present = rows;
    if (weights == NULL) {
        return LR_OK;
    }
    const lr_table_column *column;
    LR_TRY(
        lr_column_for(rows.table, (lr_input){.name = weights}, &column, err));
    size_t *list = lr_new_array(arena, rows.count, sizeof *list);
    LR_TRY(lr_arena_status(arena, err));
    *present = (lr_rows){rows.table, list, 0};
    for (size_t i = 0; i < rows.count; i++) {
        double weight = column->values[lr_row(rows, i)];
        char place[LR_LEVEL_BYTES];
        if (!(weight >= 0.0 && isfinite(weight))) {
            return LR_FAIL(err, LR_INVALID,
                           "%s, column %.60s: a weight must be 0 or more",
                           lr_place_of(rows, i, place), column->name);
        }
        list[present->count] = lr_row(rows, i);
        present->count += weight > 0.0 ? 1 : 0;
    }
    if (present->count == 0) {
        return LR_FAIL(err, LR_INVALID, "no row has a weight above 0");
    }
    return LR_OK;
}
