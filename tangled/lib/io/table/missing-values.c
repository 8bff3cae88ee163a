/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2808543156. */
#include "cells.h"
#include "conventions.h"
#include <math.h>
#include <string.h>

void lr_set_marks(lr_dialect *d, const char *list, lr_arena *arena) {
    const lr_dialect points = {.decimal = '.'};
    char *next = lr_new_text(arena, "%s", list);
    d->marks = lr_new_array(arena, strlen(list) + 2, sizeof *d->marks);
    d->mark_values = lr_new_vector(arena, strlen(list) + 1);
    for (size_t k = 0; next != NULL && !arena->failed; k++) {
        char *item = next;
        next = strchr(item, ',');
        if (next != NULL) {
            *next++ = '\0';
        }
        d->marks[k] = lr_trim(item);
        double value = lr_read_bare(d->marks[k], &points).value;
        d->mark_values[d->mark_value_count] = value;
        d->mark_value_count += isnan(value) ? 0 : 1;
    }
}

const char *const *lr_find_mark(const char *text, const lr_dialect *d) {
    if (d->marks != NULL) {
        return lr_among(d->marks, text);
    }
    const char *const *mark = lr_among(lr_standard_marks, text);
    if (mark != NULL || d->verbatim) {
        return mark;
    }
    mark = lr_among(lr_shorthand_marks, text);
    return mark != NULL ? mark : lr_among(lr_marks_among_numbers, text);
}

bool lr_is_mark_value(double value, const lr_dialect *d) {
    for (size_t k = 0; k < d->mark_value_count; k++) {
        if (value == d->mark_values[k]) {
            return true;
        }
    }
    return false;
}
