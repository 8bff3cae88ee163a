/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3129815188. */
#include "cells.h"
#include "conventions.h"
#include <math.h>
#include <string.h>
#include <utf8proc.h>

#define DIGITS "0123456789"
#define LONGEST 64

static const lr_reading word = {LR_WORD, LR_BARE, NAN};

/* 0 if it may be either. */
static char expected_mark(const lr_dialect *d) {
    return (char)(d->decimal == 0 && d->comma_separated ? '.' : d->decimal);
}

/* One to three digits with no leading zero, the mark, and three digits. */
static bool could_group_thousands(const char *text, const char *mark) {
    const char *digits = text + strspn(text, "+-");
    return mark > digits && mark <= digits + 3 && *digits != '0' &&
           strspn(mark + 1, DIGITS) == 3 && mark[4] == '\0';
}

lr_reading lr_read_bare(const char *text, const lr_dialect *dialect) {
    const char *mark = strpbrk(text, ".,"), *end = text + strlen(text);
    char found = mark != NULL && *mark == ',' ? ',' : '.';
    char expected = expected_mark(dialect);
    char decimal = (char)(expected != 0 ? expected : found);
    lr_reading r = {LR_PLAIN, LR_BARE, NAN};
    if (lr_parse_number(text, end, decimal, &r.value) != end ||
        !isfinite(r.value)) {
        return word;
    }
    if (mark != NULL && expected == 0 && could_group_thousands(text, mark)) {
        r.kind = found == '.' ? LR_POINT_OR_THOUSANDS : LR_COMMA_OR_THOUSANDS;
    } else if (mark != NULL && dialect->decimal == 0) {
        r.kind = found == '.' ? LR_POINT : LR_COMMA;
    }
    return r;
}

/* Closes up the groups, and returns what follows them. In India, all but the
 * last have two digits. */
static const char *remove_separators(char *text, char *separator,
                                     size_t *groups) {
    char *first = text + strspn(text, "+-");
    char *at = first + strspn(first, DIGITS);
    *separator = *at;
    *groups = 0;
    if (at == first || at > first + 3 || *first == '0' || *at == '\0' ||
        strchr(lr_thousands_separators, *at) == NULL) {
        return at;
    }
    for (size_t digits = 2; *at == *separator; at += digits, ++*groups) {
        bool indian = *at == ',' && digits == 2;
        digits = strspn(at + 1, DIGITS);
        if (digits != 3 && !(indian && digits == 2 && at[3] == ',')) {
            *groups = 0;
            break;
        }
        memmove(at, at + 1, strlen(at));
    }
    return at;
}

static lr_reading read_grouped(char *text, const lr_dialect *dialect) {
    char separator;
    size_t groups;
    const char *rest = remove_separators(text, &separator, &groups);
    char mark = *rest, expected = expected_mark(dialect);
    if (separator == ',' || separator == '.') {
        mark = separator == ',' ? '.' : ',';
    }
    const char *end = text + strlen(text);
    lr_reading r = {LR_PLAIN, LR_TYPESET, NAN};
    if (groups == 0 || (mark && !strchr(".,", mark)) ||
        (mark && expected && mark != expected) ||
        lr_parse_number(text, end, mark, &r.value) != end || isinf(r.value)) {
        return word;
    }
    if (mark != 0 && dialect->decimal == 0) {
        bool sure = groups > 1 || *rest != '\0';
        r.kind = mark == ',' ? LR_COMMA : LR_POINT;
        r.kind = sure ? r.kind : LR_COMMA_OR_THOUSANDS;
    }
    return r;
}

/* Returns the length; or 0 if this can be no number. */
static size_t to_ascii(const char *text, char *ascii) {
    size_t length = 0;
    while (*text != '\0') {
        utf8proc_int32_t c;
        text += utf8proc_iterate((const void *)text, -1, &c);
        ascii[length] = lr_ascii_for(c);
        if (ascii[length] == 0 || !strchr(DIGITS "+-., 'eE%", ascii[length]) ||
            ++length == LONGEST) {
            return 0;
        }
    }
    return length;
}

lr_reading lr_read_typeset(const char *text, const lr_dialect *dialect) {
    char ascii[LONGEST] = {0};
    size_t length = to_ascii(text, ascii);
    if (length == 0) {
        return word;
    }
    bool per_cent = ascii[length - 1] == '%';
    ascii[per_cent ? length - 1 : length] = '\0';
    char *number = lr_trim(ascii);
    lr_reading r = lr_read_bare(number, dialect);
    r = r.kind == LR_WORD ? read_grouped(number, dialect) : r;
    r.notation = per_cent ? LR_PER_CENT : LR_TYPESET;
    return r.kind == LR_WORD ? word : r;
}
