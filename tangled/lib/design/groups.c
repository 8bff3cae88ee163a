/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 2254597552. */
#include "inputs.h"
#include <math.h>
#include <stdlib.h>

typedef struct {
    double value; /* or the place of a level */
    size_t place;
} group_key;

static int compare_keys(const void *first, const void *second) {
    const group_key *a = first, *b = second;
    return (a->value > b->value) - (a->value < b->value);
}

lr_status lr_number_groups(lr_rows rows, lr_input input, lr_groups *groups,
                           lr_arena *arena, lr_error *err) {
    size_t *number = lr_new_array(arena, rows.count, sizeof *number);
    LR_TRY(lr_arena_status(arena, err));
    *groups = (lr_groups){0, number};
    if (input.name == NULL) {
        for (; groups->count < rows.count; groups->count++) {
            number[groups->count] = groups->count;
        }
        return LR_OK;
    }
    const lr_table_column *c;
    LR_TRY(lr_column_for(rows.table, input, &c, err));
    bool spelt = input.categorical && c->words != NULL;
    lr_learned levels = {0};
    LR_TRY(spelt ? lr_learn_levels(rows, c, &levels, arena, err) : LR_OK);
    group_key *all = lr_new_array(arena, rows.count, sizeof *all);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t i = 0; i < rows.count; i++) {
        char buffer[LR_LEVEL_BYTES];
        size_t row = lr_row(rows, i), level;
        if (spelt && lr_find_level(&(lr_design){0}, &levels, c, row, &level)) {
            all[i] = (group_key){(double)level, i};
        } else if (c->values != NULL && !isnan(c->values[row])) {
            all[i] = (group_key){c->values[row], i};
        } else {
            return LR_FAIL(err, LR_INVALID, "%s: %.60s is missing",
                           lr_place_of(rows, i, buffer), c->name);
        }
    }
    qsort(all, rows.count, sizeof *all, compare_keys);
    for (size_t i = 0; i < rows.count; i++) {
        groups->count += i == 0 || all[i - 1].value != all[i].value ? 1 : 0;
        number[all[i].place] = groups->count - 1;
    }
    return LR_OK;
}
