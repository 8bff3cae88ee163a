/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 1280243647. */
#include "select.h"
#include "../base/trim.h"
#include "../design/parser.h"
#include "names.h"
#include <string.h>

/* Takes the first name from a list. A name may itself hold commas, so we try
 * longer and longer pieces. The column after `index` is tried first. */
static lr_status take_column_name(const lr_table *table, const char **list,
                                  size_t *index, lr_arena *arena,
                                  lr_error *err) {
    const char *start = *list, *shortest = NULL;
    for (const char *end = start;; end++) {
        end += strcspn(end, ",");
        char *piece = lr_new_text(arena, "%.*s", (int)(end - start), start);
        LR_TRY(lr_arena_status(arena, err));
        piece = lr_trim(piece);
        const lr_table_column *found =
            lr_column_of(table, (lr_input){piece, .place = *index + 1});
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

/* More roles, beside those that the parser knows. */
enum {
    AS_LOG = 16,
    AS_GROUP = 32,
    AS_FEATURE = 64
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

/* Refuses a feature that may not be what it seems. */
static lr_status check_feature(const lr_table *table, size_t j, bool confirmed,
                               lr_error *err) {
    const lr_table_column *column = &table->columns[j];
    LR_TRY(raise_doubt(column, err));
    if (confirmed) {
        return LR_OK;
    }
    if (column->kind == LR_UNCLEAR) {
        unsigned of_words = LR_SET_CATEGORICAL | LR_SET_MISSING_MARKS;
        return raise_problem(
            column, LR_IGNORE_COLUMN | (column->words ? of_words : 0), err);
    }
    return column->kind == LR_TEXT || column->logical
               ? confirm_category(table, column, false, err)
               : LR_OK;
}

static lr_status check_target(const lr_table_column *target, lr_error *err) {
    bool mixed = target->kind == LR_UNCLEAR && target->words != NULL;
    return target->kind == LR_NUMBERS
               ? LR_OK
               : raise_problem(target, mixed ? LR_SET_MISSING_MARKS : 0, err);
}

/* The weights, the group and the labels are features only if they are named as
 * such. */
static lr_status reserve_columns(const lr_table *table, lr_selection selection,
                                 unsigned *roles, lr_sample *sample,
                                 lr_arena *arena, lr_error *err) {
    const char *names[] = {selection.weights, selection.group, selection.id};
    const char **kept[] = {&sample->formula.weights, &sample->group,
                           &sample->id};
    for (size_t k = 0; k < 3; k++) {
        const lr_table_column *column;
        if (names[k] == NULL) {
            continue;
        }
        LR_TRY(lr_need_column(table, names[k], &column, arena, err));
        unsigned *role = &roles[column - table->columns];
        if (k == 0 && column->kind != LR_NUMBERS) {
            return raise_problem(column, 0, err);
        }
        LR_TRY(k < 2 ? raise_doubt(column, err) : LR_OK);
        if (k == 1 && column->words != NULL && !(*role & LR_AS_CATEGORY)) {
            LR_TRY(confirm_category(table, column, true, err));
        }
        *kept[k] = column->name;
        *role |= LR_AS_RESERVED | (k == 1 ? AS_GROUP : 0U);
    }
    return LR_OK;
}

/* A transform of the target, or of an unused column, would have no effect. */
static lr_status check_roles(const lr_table *table, const unsigned *roles,
                             lr_error *err) {
    for (size_t j = 0; j < table->count; j++) {
        unsigned idle = roles[j] & AS_GROUP ? AS_LOG : AS_LOG | LR_AS_CATEGORY;
        if (roles[j] & idle && !(roles[j] & AS_FEATURE)) {
            return LR_FAIL_WITH(err, LR_INVALID, LR_DROP_TRANSFORM, NULL,
                                "logarithms and categories apply only to "
                                "features, and %.60s is not one",
                                table->columns[j].name);
        }
    }
    return LR_OK;
}

/* To transform the column, or to name it, is to say that it is a feature. */
static lr_status refuse_row_index(const lr_table *table, const lr_formula *f,
                                  const unsigned *roles, lr_error *err) {
    const lr_table_column *first = &table->columns[0];
    if (f->input_count < 2 || !first->counts_rows || roles[0] != AS_FEATURE) {
        return LR_OK;
    }
    return LR_FAIL_WITH(err, LR_INVALID, LR_SETTLE_INDEX, first->name,
                        "column %s only counts the rows, and may be no feature",
                        first->name);
}

static lr_status expand_lists(const lr_table *table, lr_selection selection,
                              unsigned *roles, lr_formula *f, lr_arena *arena,
                              lr_error *err) {
    const lr_table_column *target;
    LR_TRY(lr_need_column(table, selection.target, &target, arena, err));
    lr_input *inputs = lr_new_array(arena, table->count, sizeof *inputs);
    LR_TRY(lr_arena_status(arena, err));
    lr_recipe recipe = {.inputs = inputs, .degree = selection.degree};
    const char *list = selection.features;
    unsigned unwanted =
        LR_AS_IGNORED | AS_FEATURE | (list ? 0 : LR_AS_RESERVED);
    for (size_t j = 0; selection.features ? list != NULL : j < table->count;
         j += selection.features ? 0 : 1) {
        if (list != NULL) {
            LR_TRY(take_column_name(table, &list, &j, arena, err));
            roles[j] |= LR_AS_NAMED;
        }
        const lr_table_column *c = &table->columns[j];
        if (c == target && selection.features != NULL) {
            return LR_FAIL(err, LR_INVALID, "the target cannot be a feature");
        }
        if (c != target && !(roles[j] & unwanted)) {
            bool confirmed = (roles[j] & LR_AS_CATEGORY) != 0;
            LR_TRY(check_feature(table, j, confirmed, err));
            inputs[recipe.count++] = (lr_input){
                c->name, (roles[j] & AS_LOG) != 0,
                confirmed || c->kind == LR_TEXT || c->logical, .place = j};
            roles[j] |= AS_FEATURE;
        }
    }
    LR_TRY(check_roles(table, roles, err));
    LR_TRY(check_target(target, err));
    LR_TRY(lr_expand_recipe(target->name, recipe, f, arena, err));
    f->no_intercept = selection.no_intercept;
    return LR_OK;
}

static lr_status read_formula(const lr_table *table, const char *text,
                              unsigned *roles, lr_formula *f, lr_arena *arena,
                              lr_error *err) {
    LR_TRY(lr_parse_with_roles(text, table, roles, f, arena, err));
    for (size_t j = 0; j < f->input_count; j++) {
        lr_input in = f->inputs[j];
        if (in.kind != LR_COLUMN) {
            continue;
        }
        if (roles[in.place] & LR_AS_IGNORED) {
            return LR_FAIL(err, LR_INVALID,
                           "%.60s is in the formula, and is also to be ignored",
                           in.name);
        }
        bool confirmed = in.factor || (roles[in.place] & LR_AS_CATEGORY);
        LR_TRY(check_feature(table, in.place, confirmed, err));
        roles[in.place] |= AS_FEATURE;
    }
    LR_TRY(check_roles(table, roles, err));
    for (size_t j = 0; j < lr_count_response_columns(f); j++) {
        const lr_table_column *column = lr_response_column(table, f, j);
        LR_TRY(column != NULL ? check_target(column, err) : LR_OK);
    }
    return LR_OK;
}

lr_status lr_select(const lr_table *table, lr_selection selection,
                    lr_sample *sample, lr_arena *arena, lr_error *err) {
    if (selection.formula != NULL &&
        (selection.target || selection.features || selection.log ||
         selection.degree > 1 || selection.no_intercept)) {
        return LR_FAIL(err, LR_INVALID, "a formula describes the whole model");
    }
    unsigned *roles = lr_new_array(arena, table->count, sizeof *roles);
    LR_TRY(lr_arena_status(arena, err));
    const char *lists[] = {selection.ignore, selection.log,
                           selection.categorical};
    const unsigned bits[] = {LR_AS_IGNORED, AS_LOG, LR_AS_CATEGORY};
    for (size_t k = 0; k < 3; k++) {
        LR_TRY(assign_role(table, lists[k], bits[k], roles, arena, err));
    }
    LR_TRY(reserve_columns(table, selection, roles, sample, arena, err));
    lr_formula *f = &sample->formula, *smaller = &sample->against;
    const char *weights = f->weights;
    LR_TRY(selection.formula != NULL
               ? read_formula(table, selection.formula, roles, f, arena, err)
               : expand_lists(table, selection, roles, f, arena, err));
    LR_TRY(refuse_row_index(table, f, roles, err));
    if (selection.against != NULL) {
        LR_TRY(
            read_formula(table, selection.against, roles, smaller, arena, err));
    }
    f->weights = smaller->weights = weights;
    f->fill = smaller->fill = selection.missing == LR_FILL;
    sample->degree = selection.degree;
    return LR_OK;
}
