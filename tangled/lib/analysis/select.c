/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 1672495810. */
#include "select.h"
#include "../io/table/cells.h"
#include "names.h"
#include <string.h>

/* Takes the first name from a list. A name may itself hold commas, so we try
 * longer and longer pieces. */
static lr_status take_name(const lr_table *table, const char **list,
                           size_t *index, lr_arena *arena, lr_error *err) {
    const char *start = *list, *shortest = NULL;
    for (const char *end = start;; end++) {
        end += strcspn(end, ",");
        char *piece = lr_new_text(arena, "%.*s", (int)(end - start), start);
        LR_TRY(lr_arena_status(arena, err));
        piece = lr_trim(piece);
        const lr_table_column *found = lr_find_column(table, piece);
        if (found != NULL) {
            *index = (size_t)(found - table->columns);
            *list = *end == '\0' ? NULL : end + 1;
            return LR_OK;
        }
        shortest = shortest != NULL ? shortest : piece;
        if (*end == '\0') {
            return lr_need_column(table, shortest, &found, arena, err);
        }
    }
}

enum {
    PASSED = 1,
    LOGGED = 2,
    CATEGORY = 4,
    GROUP = 8
};

static lr_status mark(const lr_table *table, const char *list, unsigned bit,
                      unsigned *marks, lr_arena *arena, lr_error *err) {
    for (size_t j = 0; list != NULL; marks[j] |= bit) {
        LR_TRY(take_name(table, &list, &j, arena, err));
    }
    return LR_OK;
}

static lr_status make_input(const lr_table *table, size_t j, unsigned marks,
                            lr_input *input, lr_arena *arena, lr_error *err) {
    const lr_table_column *column = &table->columns[j];
    *input =
        (lr_input){column->name, (marks & LOGGED) != 0, .categorical = true};
    if (column->doubt != NULL) {
        return LR_FAIL(err, LR_INVALID, "%s", column->doubt);
    }
    if (marks & CATEGORY) {
        return LR_OK;
    }
    if (column->kind == LR_UNCLEAR) {
        return LR_FAIL(err, LR_INVALID,
                       "%s, or leave the column out with --ignore%s",
                       column->problem,
                       column->words ? "; --na lists the marks for a missing "
                                       "value, and --categorical makes levels"
                                     : "");
    }
    input->categorical = column->kind == LR_TEXT || column->logical;
    return input->categorical
               ? lr_check_category(table, column, false, arena, err)
               : LR_OK;
}

/* The weights and the group are features only if they are listed as such. */
static lr_status set_aside(const lr_table *table, lr_selection selection,
                           unsigned *marks, lr_sample *sample, lr_arena *arena,
                           lr_error *err) {
    for (int groups = 0; groups < 2; groups++) {
        const char *name = groups ? selection.group : selection.weights;
        if (name == NULL) {
            continue;
        }
        const lr_table_column *column;
        LR_TRY(lr_need_column(table, name, &column, arena, err));
        unsigned *mark = &marks[column - table->columns];
        if (!groups && column->kind != LR_NUMBERS) {
            return LR_FAIL(err, LR_INVALID, "%s", column->problem);
        }
        if (column->doubt != NULL) {
            return LR_FAIL(err, LR_INVALID, "%s", column->doubt);
        }
        if (groups && column->words != NULL && !(*mark & CATEGORY)) {
            LR_TRY(lr_check_category(table, column, true, arena, err));
        }
        *(groups ? &sample->group : &sample->recipe.weights) = column->name;
        *mark |= (groups ? GROUP : 0U) | (selection.features ? 0U : PASSED);
    }
    return LR_OK;
}

/* A transform of the target, or of an unused column, would have no effect. */
static lr_status refuse_leftovers(const lr_table *table,
                                  const lr_table_column *target,
                                  const unsigned *marks, lr_error *err) {
    for (size_t j = 0; j < table->count; j++) {
        if (marks[j] & (marks[j] & GROUP ? LOGGED : LOGGED | CATEGORY)) {
            return LR_FAIL(err, LR_INVALID,
                           "--log and --categorical apply only to features, "
                           "and %.60s is not one",
                           table->columns[j].name);
        }
    }
    if (target->kind != LR_NUMBERS) {
        bool mixed = target->kind == LR_UNCLEAR && target->words != NULL;
        return LR_FAIL(err, LR_INVALID, "%s%s", target->problem,
                       mixed ? "; --na lists the marks for a missing value"
                             : "");
    }
    return LR_OK;
}

/* To transform the column, or to list it, is to say that it is a feature. */
static lr_status refuse_index(const lr_table *table, const lr_recipe *recipe,
                              lr_error *err) {
    const lr_input *first = recipe->inputs;
    if (recipe->count < 2 || !table->columns[0].counts_rows ||
        first->name != table->columns[0].name || first->log ||
        first->categorical) {
        return LR_OK;
    }
    return LR_FAIL(err, LR_INVALID,
                   "column %s only counts the rows, and may be no feature; "
                   "leave it out with --ignore '%s', or list it in --features",
                   first->name, first->name);
}

lr_status lr_select(const lr_table *table, lr_selection selection,
                    lr_sample *sample, lr_arena *arena, lr_error *err) {
    const lr_table_column *target;
    LR_TRY(lr_need_column(table, selection.target, &target, arena, err));
    unsigned *marks = lr_new_array(arena, table->count, sizeof *marks);
    lr_input *inputs = lr_new_array(arena, table->count, sizeof *inputs);
    LR_TRY(lr_arena_status(arena, err));
    LR_TRY(mark(table, selection.ignore, PASSED, marks, arena, err));
    LR_TRY(mark(table, selection.log, LOGGED, marks, arena, err));
    LR_TRY(mark(table, selection.categorical, CATEGORY, marks, arena, err));
    lr_recipe *recipe = &sample->recipe;
    *recipe = (lr_recipe){.inputs = inputs, .degree = selection.degree};
    recipe->fill = selection.missing == LR_FILL;
    sample->target = target->name;
    LR_TRY(set_aside(table, selection, marks, sample, arena, err));

    const char *list = selection.features;
    for (size_t k = 0; selection.features ? list != NULL : k < table->count;) {
        size_t j = k++;
        if (list != NULL) {
            LR_TRY(take_name(table, &list, &j, arena, err));
        }
        if (&table->columns[j] == target && selection.features != NULL) {
            return LR_FAIL(err, LR_INVALID, "the target cannot be a feature");
        }
        if (&table->columns[j] != target && !(marks[j] & PASSED)) {
            lr_input *input = &inputs[recipe->count++];
            LR_TRY(make_input(table, j, marks[j], input, arena, err));
            input->no_baseline = input->categorical && selection.no_intercept;
            selection.no_intercept &= !input->categorical;
            marks[j] = PASSED;
        }
    }
    LR_TRY(refuse_leftovers(table, target, marks, err));
    return selection.features ? LR_OK : refuse_index(table, recipe, err);
}
