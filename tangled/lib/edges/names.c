/* Tangled from chapters/A4-sample.nw; edit that file. Checksum 1353190201. */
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
