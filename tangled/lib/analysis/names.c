/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 3434838060. */
#include "names.h"

void lr_list_name(lr_name_list *list, const char *name) {
    if (list->count < LR_NAMES_SHOWN) {
        list->shown[list->count] = name;
    }
    list->count++;
}

const char *lr_join_names(const lr_name_list *list, lr_arena *arena) {
    const char *text = "";
    for (size_t k = 0; k < list->count && !arena->failed; k++) {
        if (k == LR_NAMES_SHOWN) {
            text = lr_new_text(arena, "%s and %zu more", text, list->count - k);
            break;
        }
        const char *comma = k > 0 ? ", " : "";
        text = lr_new_text(arena, "%s%s%s", text, comma, list->shown[k]);
    }
    return arena->failed ? "" : text;
}

lr_status lr_need_column(const lr_table *table, const char *name,
                         const lr_table_column **column, lr_arena *arena,
                         lr_error *err) {
    *column = lr_find_column(table, name);
    if (*column != NULL) {
        return LR_OK;
    }
    lr_name_list all = {0};
    for (size_t j = 0; j < table->count; j++) {
        lr_list_name(&all, table->columns[j].name);
    }
    return LR_FAIL(err, LR_INVALID,
                   "no column is named \"%.60s\"; the header has %s", name,
                   lr_join_names(&all, arena));
}
