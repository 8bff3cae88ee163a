/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 1606896446. */
#include "select.h"
#include "../base/trim.h"
#include "names.h"
#include <string.h>

/* Takes the first name from a list. A name may itself hold commas, so we try
 * longer and longer pieces. */
static lr_status take_column_name(const lr_table *table, const char **list,
                                  size_t *index, lr_arena *arena,
                                  lr_error *err) {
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
    AS_UNUSED = 1,
    AS_LOG = 2,
    AS_CATEGORY = 4,
    AS_GROUP = 8
};

static lr_status assign_role(const lr_table *table, const char *list,
                             unsigned bit, unsigned *roles, lr_arena *arena,
                             lr_error *err) {
    for (size_t j = 0; list != NULL; roles[j] |= bit) {
        LR_TRY(take_column_name(table, &list, &j, arena, err));
    }
    return LR_OK;
}

static lr_status raise_doubt(const lr_table_column *column, lr_error *err) {
    if (column->doubt != NULL && err != NULL) {
        *err = *column->doubt;
    }
    return column->doubt != NULL ? LR_INVALID : LR_OK;
}

static lr_status raise_problem(const lr_table_column *column, unsigned remedies,
                               lr_error *err) {
    return LR_FAIL_WITH(err, LR_INVALID, column->remedies | remedies, NULL,
                        "%s", column->problem);
}

static lr_status confirm_category(const lr_table *table,
                                  const lr_table_column *column, bool groups,
                                  lr_error *err) {
    return table->check_category != NULL
               ? table->check_category(table, column, groups, err)
               : LR_OK;
}

static lr_status input_for_column(const lr_table *table, size_t j,
                                  unsigned roles, lr_input *input,
                                  lr_error *err) {
    const lr_table_column *column = &table->columns[j];
    *input =
        (lr_input){column->name, (roles & AS_LOG) != 0, .categorical = true};
    LR_TRY(raise_doubt(column, err));
    if (roles & AS_CATEGORY) {
        return LR_OK;
    }
    if (column->kind == LR_UNCLEAR) {
        unsigned of_words = LR_SET_CATEGORICAL | LR_SET_MISSING_MARKS;
        return raise_problem(
            column, LR_IGNORE_COLUMN | (column->words ? of_words : 0), err);
    }
    input->categorical = column->kind == LR_TEXT || column->logical;
    return input->categorical ? confirm_category(table, column, false, err)
                              : LR_OK;
}

/* The weights and the group are features only if they are listed as such. */
static lr_status reserve_columns(const lr_table *table, lr_selection selection,
                                 unsigned *roles, lr_sample *sample,
                                 lr_arena *arena, lr_error *err) {
    for (int groups = 0; groups < 2; groups++) {
        const char *name = groups ? selection.group : selection.weights;
        if (name == NULL) {
            continue;
        }
        const lr_table_column *column;
        LR_TRY(lr_need_column(table, name, &column, arena, err));
        unsigned *role = &roles[column - table->columns];
        if (!groups && column->kind != LR_NUMBERS) {
            return raise_problem(column, 0, err);
        }
        LR_TRY(raise_doubt(column, err));
        if (groups && column->words != NULL && !(*role & AS_CATEGORY)) {
            LR_TRY(confirm_category(table, column, true, err));
        }
        *(groups ? &sample->group : &sample->formula.weights) = column->name;
        *role |=
            (groups ? AS_GROUP : 0U) | (selection.features ? 0U : AS_UNUSED);
    }
    return LR_OK;
}

/* A transform of the target, or of an unused column, would have no effect. */
static lr_status check_roles(const lr_table *table,
                             const lr_table_column *target,
                             const unsigned *roles, lr_error *err) {
    for (size_t j = 0; j < table->count; j++) {
        if (roles[j] & (roles[j] & AS_GROUP ? AS_LOG : AS_LOG | AS_CATEGORY)) {
            return LR_FAIL_WITH(err, LR_INVALID, LR_DROP_TRANSFORM, NULL,
                                "logarithms and categories apply only to "
                                "features, and %.60s is not one",
                                table->columns[j].name);
        }
    }
    if (target->kind != LR_NUMBERS) {
        bool mixed = target->kind == LR_UNCLEAR && target->words != NULL;
        return raise_problem(target, mixed ? LR_SET_MISSING_MARKS : 0, err);
    }
    return LR_OK;
}

/* To transform the column, or to list it, is to say that it is a feature. */
static lr_status refuse_row_index(const lr_table *table,
                                  const lr_recipe *recipe, lr_error *err) {
    const lr_input *first = recipe->inputs;
    if (recipe->count < 2 || !table->columns[0].counts_rows ||
        first->name != table->columns[0].name || first->log ||
        first->categorical) {
        return LR_OK;
    }
    return LR_FAIL_WITH(err, LR_INVALID, LR_SETTLE_INDEX, first->name,
                        "column %s only counts the rows, and may be no feature",
                        first->name);
}

lr_status lr_select(const lr_table *table, lr_selection selection,
                    lr_sample *sample, lr_arena *arena, lr_error *err) {
    const lr_table_column *target;
    LR_TRY(lr_need_column(table, selection.target, &target, arena, err));
    unsigned *roles = lr_new_array(arena, table->count, sizeof *roles);
    lr_input *inputs = lr_new_array(arena, table->count, sizeof *inputs);
    LR_TRY(lr_arena_status(arena, err));
    LR_TRY(assign_role(table, selection.ignore, AS_UNUSED, roles, arena, err));
    LR_TRY(assign_role(table, selection.log, AS_LOG, roles, arena, err));
    LR_TRY(assign_role(table, selection.categorical, AS_CATEGORY, roles, arena,
                       err));
    lr_recipe recipe = {.inputs = inputs, .degree = selection.degree};
    recipe.fill = selection.missing == LR_FILL;
    LR_TRY(reserve_columns(table, selection, roles, sample, arena, err));

    const char *list = selection.features;
    for (size_t k = 0; selection.features ? list != NULL : k < table->count;) {
        size_t j = k++;
        if (list != NULL) {
            LR_TRY(take_column_name(table, &list, &j, arena, err));
        }
        if (&table->columns[j] == target && selection.features != NULL) {
            return LR_FAIL(err, LR_INVALID, "the target cannot be a feature");
        }
        if (&table->columns[j] != target && !(roles[j] & AS_UNUSED)) {
            lr_input *input = &inputs[recipe.count++];
            LR_TRY(input_for_column(table, j, roles[j], input, err));
            roles[j] = AS_UNUSED;
        }
    }
    LR_TRY(check_roles(table, target, roles, err));
    LR_TRY(selection.features ? LR_OK : refuse_row_index(table, &recipe, err));
    recipe.weights = sample->formula.weights;
    LR_TRY(
        lr_expand_recipe(target->name, recipe, &sample->formula, arena, err));
    sample->formula.no_intercept = selection.no_intercept;
    sample->degree = selection.degree;
    return LR_OK;
}
