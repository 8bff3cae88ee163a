/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 2836554709. */
#include "names.h"
#include "../design/inputs.h"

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

void lr_list_column(lr_column_list *list, size_t place) {
    const lr_design *d = list->design;
    const lr_design_column *c = place > 0 ? &d->terms[place - 1] : NULL;
    bool alike = c && list->last && c->degree == list->last->degree;
    for (size_t k = 0; alike && k < c->degree; k++) {
        alike = c->factors[k].input == list->last->factors[k].input;
    }
    list->last = c;
    list->run = alike ? list->run + 1 : 1;
    if (!alike) {
        lr_list_name(&list->names, c != NULL ? c->name : "(Intercept)");
    } else if (list->names.count <= LR_NAMES_SHOWN) {
        const char *term = "";
        for (size_t k = 0; k < c->degree && term != NULL; k++) {
            lr_input in = d->inputs[c->factors[k].input].input;
            term = lr_new_text(list->arena, "%s%s%s", term, k > 0 ? ":" : "",
                               lr_input_name(in, list->arena));
        }
        list->names.shown[list->names.count - 1] = lr_new_text(
            list->arena, "%s (%zu columns)", term ? term : "", list->run);
    }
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
