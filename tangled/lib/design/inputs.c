/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 140611074. */
#include "inputs.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const lr_table_column *lr_column_of(const lr_table *table, lr_input input) {
    bool right = input.place < table->count &&
                 strcmp(table->columns[input.place].name, input.name) == 0;
    return right ? &table->columns[input.place]
                 : lr_find_column(table, input.name);
}

lr_status lr_column_for(const lr_table *table, lr_input input,
                        const lr_table_column **column, lr_error *err) {
    *column = lr_column_of(table, input);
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
        return LR_FAIL(err, LR_INVALID, "%.60s is not numeric: %s", input.name,
                       problem != NULL ? problem : "it holds text");
    }
    return LR_OK;
}

const char *lr_place_of(lr_rows rows, size_t i, char *buffer) {
    const size_t *lines = rows.table->lines, row = lr_row(rows, i);
    snprintf(buffer, LR_LEVEL_BYTES, "%s %zu", lines != NULL ? "line" : "row",
             lines != NULL ? lines[row] : row + 1);
    return buffer;
}

int lr_compare_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int compare_numbers(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Returns the number of rows that have a value. */
static size_t learn_median(lr_rows rows, const lr_table_column *column,
                           const lr_table_column *weights, lr_learned *learned,
                           lr_arena *work) {
    struct {
        double value, weight;
    } *x = lr_new_array(work, rows.count, sizeof *x);
    size_t n = 0, k = 0;
    double total = 0.0, below = 0.0;
    for (size_t i = 0; i < rows.count && x != NULL; i++) {
        x[n].value = column->values[lr_row(rows, i)];
        x[n].weight = weights != NULL ? weights->values[lr_row(rows, i)] : 1.0;
        total += isnan(x[n].value) ? 0.0 : x[n++].weight;
    }
    if (n > 0) {
        qsort(x, n, sizeof *x, compare_numbers);
        while (k + 1 < n && below + x[k].weight < total * (0.5 - 1e-12)) {
            below += x[k++].weight;
        }
        bool tied = k + 1 < n && below + x[k].weight < total * (0.5 + 1e-12);
        learned->median = x[k].value / 2 + x[tied ? k + 1 : k].value / 2;
    }
    return n;
}

lr_status lr_learn_input(lr_rows training, lr_recipe recipe, lr_input input,
                         lr_learned *learned, lr_arena *arena, lr_error *err) {
    const lr_table_column *column, *by = NULL;
    LR_TRY(lr_column_for(training.table, input, &column, err));
    if (recipe.weights != NULL) {
        lr_input weights = {.name = recipe.weights};
        LR_TRY(lr_column_for(training.table, weights, &by, err));
    }
    *learned = (lr_learned){.input = input};
    learned->input.name = lr_new_text(arena, "%s", column->name);
    learned->dates = column->dates && !input.categorical;
    learned->input.place = (size_t)(column - training.table->columns);
    if (!input.categorical && !recipe.fill && recipe.degree <= 1) {
        return lr_arena_status(arena, err);
    }
    lr_arena work = {0};
    LR_TRY(input.categorical
               ? lr_learn_levels(training, column, learned, arena, err)
               : LR_OK);
    size_t found = input.categorical
                       ? learned->level_count
                       : learn_median(training, column, by, learned, &work);
    arena->failed |= work.failed;
    lr_arena_free(&work);
    LR_TRY(lr_arena_status(arena, err));
    if (found == 0) {
        return LR_FAIL(err, LR_INVALID, "%.60s has no values", input.name);
    }
    if (learned->level_count > LR_MOST_LEVELS) {
        return LR_FAIL(err, LR_INVALID, "%.60s has %zu levels; the limit is %d",
                       input.name, learned->level_count, LR_MOST_LEVELS);
    }
    return LR_OK;
}
