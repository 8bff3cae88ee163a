/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1971772499. */
#include "cells.h"
#include "conventions.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static char *copy_text(lr_arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = lr_new_array(arena, size, 1);
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

char *lr_keep_word(lr_arena *arena, const char *text) {
    const char *ascii = text;
    while (*ascii != '\0' && (unsigned char)*ascii < 0x80) {
        ascii++;
    }
    if (*ascii == '\0') {
        return copy_text(arena, text);
    }
    char *composed = (char *)utf8proc_NFC((const void *)text);
    arena->failed |= composed == NULL;
    char *word = composed != NULL ? copy_text(arena, composed) : NULL;
    free(composed);
    return word;
}

bool lr_mentions(const char *list, const char *name) {
    for (; list != NULL; list = strchr(list, ',')) {
        list += strspn(list, ", ");
        size_t k = 0;
        while (name[k] != '\0' && list[k] != '\0' &&
               (name[k] | 0x20) == (list[k] | 0x20)) {
            k++;
        }
        char next = list[k + strspn(list + k, " ")];
        if (name[k] == '\0' && (next == ',' || next == '\0')) {
            return true;
        }
    }
    return false;
}

static const char *const *prefix_among(const char *const *list,
                                       const char *text) {
    for (; *list != NULL; list++) {
        if (**list == *text && strncmp(text, *list, strlen(*list)) == 0) {
            return list;
        }
    }
    return NULL;
}

/* "#1" and "#N/A" are cells. */
bool lr_starts_comment(const char *text) {
    const char *const *sign = prefix_among(lr_comment_signs, text);
    if (sign == NULL || prefix_among(lr_standard_marks, text) != NULL) {
        return false;
    }
    char next = text[strlen(*sign)];
    return next < '0' || next > '9';
}

lr_reading lr_classify(const char *text, const lr_dialect *dialect) {
    lr_reading r = lr_read_bare(text, dialect);
    if (r.kind == LR_WORD && !dialect->verbatim) {
        r = lr_read_typeset(text, dialect);
        r = r.kind == LR_WORD ? lr_read_date(text) : r;
    }
    bool could_be_mark = r.kind == LR_WORD || dialect->marks != NULL;
    if (*text == '\0' || (could_be_mark && lr_find_mark(text, dialect)) ||
        lr_is_mark_value(r.value, dialect)) {
        return (lr_reading){LR_MISSING, LR_BARE, NAN};
    }
    return r;
}
