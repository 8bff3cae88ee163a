/* Tangled from chapters/A3-table.nw; edit that file. Checksum 259028906. */
#include "cells.h"
#include <linreg/frame.h>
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

/* The bytes in a space at this position, counting the no-break space. */
static size_t space_at(const char *text) {
    if (*text != '\0' && strchr(" \t\r\n", *text) != NULL) {
        return 1;
    }
    return strncmp(text, "\302\240", 2) == 0 ? 2 : 0;
}

char *lr_trim(char *text) {
    while (space_at(text) > 0) {
        text += space_at(text);
    }
    char *end = text;
    for (char *c = text; *c != '\0';) {
        size_t space = space_at(c);
        c += space > 0 ? space : 1;
        end = space > 0 ? end : c;
    }
    *end = '\0';
    return text;
}

bool lr_mentions(const char *list, const char *name) {
    for (; list != NULL; list = strchr(list, ',')) {
        list += strspn(list, ", ");
        size_t k = 0;
        while (name[k] != '\0' && list[k] != '\0' &&
               (name[k] | 0x20) == (list[k] | 0x20)) {
            k++;
        }
        if (name[k] == '\0') {
            return true;
        }
    }
    return false;
}

static bool means_missing(const char *text) {
    static const char *const marks[] = {
        "", "NA", "N/A", "<NA>", "NaN", "-NaN", "null", "#N/A", "#DIV/0!",
        "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
    for (size_t k = 0; k < sizeof marks / sizeof *marks; k++) {
        if (lr_same_letters(text, marks[k])) {
            return true;
        }
    }
    return false;
}

/* One to three digits with no leading zero, the mark, and three digits. */
static bool could_group_thousands(const char *text, const char *mark) {
    const char *digits = text + strspn(text, "+-");
    return mark > digits && mark <= digits + 3 && *digits != '0' &&
           strspn(mark + 1, "0123456789") == 3 && mark[4] == '\0';
}

lr_cell_class lr_classify(const char *text, char decimal, double *value) {
    const char *mark = strpbrk(text, ".,");
    char assumed = mark != NULL && *mark == ',' ? ',' : '.';
    const char *end = text + strlen(text);
    if (lr_parse_number(text, end, (char)(decimal ? decimal : assumed),
                        value) != end ||
        !isfinite(*value)) {
        *value = NAN;
        return means_missing(text) ? LR_MISSING : LR_WORD;
    }
    if (mark == NULL || decimal != 0) {
        return LR_PLAIN;
    }
    if (could_group_thousands(text, mark)) {
        return *mark == '.' ? LR_POINT_OR_THOUSANDS : LR_COMMA_OR_THOUSANDS;
    }
    return *mark == '.' ? LR_POINT : LR_COMMA;
}
