/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3260461590. */
#include "cells.h"
#include "conventions.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

char *lr_keep_word(lr_arena *arena, const char *text) {
    char *composed = (char *)utf8proc_NFC((const void *)text);
    arena->failed |= composed == NULL;
    char *word = composed != NULL ? lr_new_text(arena, "%s", composed) : NULL;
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

/* "#1" and "#N/A" are cells. */
bool lr_starts_comment(const char *text) {
    for (const char *const *mark = lr_standard_marks; *mark != NULL; mark++) {
        if (strncmp(text, *mark, strlen(*mark)) == 0) {
            return false;
        }
    }
    for (const char *const *sign = lr_comment_signs; *sign != NULL; sign++) {
        size_t length = strlen(*sign);
        if (strncmp(text, *sign, length) == 0) {
            return text[length] < '0' || text[length] > '9';
        }
    }
    return false;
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
