/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 803133616. */
#include "inputs.h"
#include <linreg/model.h>
#include <math.h>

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
