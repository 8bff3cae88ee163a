/* Tangled from chapters/A4-sample.nw; edit that file. Checksum 613784897. */
#include "select.h"
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    const char *word;
    char *key;    /* its letters and digits, in one case and one form */
    bool numeric; /* the first of those is a digit, and not after < or > */
    size_t row;
} spelling;

/* The key is NULL if memory ran out. */
static spelling spell(const char *word, size_t row) {
    utf8proc_uint8_t *folded = utf8proc_NFKC_Casefold((const void *)word);
    spelling s = {word, (char *)folded, false, row};
    if (folded == NULL) {
        return s;
    }
    utf8proc_uint8_t *to = folded;
    for (const utf8proc_uint8_t *from = folded; *from != '\0';) {
        utf8proc_int32_t c;
        from += utf8proc_iterate(from, -1, &c);
        utf8proc_category_t kind = utf8proc_category(c);
        if (kind <= UTF8PROC_CATEGORY_NO || kind == UTF8PROC_CATEGORY_SO) {
            to += utf8proc_encode_char(c, to);
        }
    }
    *to = '\0';
    s.numeric = *folded >= '0' && *folded <= '9' && !strchr("<>", *word);
    return s;
}

static int compare_spellings(const void *first, const void *second) {
    const spelling *a = first, *b = second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : (a->row > b->row) - (a->row < b->row);
}

static const char *doubt_about(const spelling *all, size_t count, bool groups,
                               size_t *row, lr_arena *arena) {
    size_t distinct = 1, numeric = all[0].numeric ? 1 : 0;
    for (size_t i = 1; i < count; i++) {
        bool alike = strcmp(all[i - 1].key, all[i].key) == 0;
        bool coded = groups && all[i].numeric; /* 1-11 is not 11-1 */
        if (alike && !coded && strcmp(all[i - 1].word, all[i].word) != 0) {
            *row = all[i].row;
            return lr_new_text(arena, "is spelt almost like \"%.60s\"",
                               all[i - 1].word);
        }
        distinct += alike ? 0 : 1;
        numeric += all[i].numeric ? 1 : 0;
    }
    if (groups) {
        return NULL;
    }
    if (2 * numeric > count) {
        return "looks like a date, or a number with a unit or separators";
    }
    if (distinct == count || (distinct > 20 && 2 * distinct > count)) {
        return "looks like a label, since few of the column's values repeat";
    }
    return NULL;
}

lr_status lr_check_category(const lr_table *table,
                            const lr_table_column *column, bool groups,
                            lr_arena *arena, lr_error *err) {
    lr_arena work = {0};
    spelling *all = lr_new_array(&work, table->rows, sizeof *all);
    size_t count = 0, row = 0;
    for (size_t i = 0; i < table->rows && !work.failed; i++) {
        if (column->words[i] != NULL) {
            all[count] = spell(column->words[i], i);
            work.failed = all[count++].key == NULL;
        }
    }
    const char *doubt = NULL;
    if (count > 0 && !work.failed) {
        row = all[0].row;
        qsort(all, count, sizeof *all, compare_spellings);
        doubt = doubt_about(all, count, groups, &row, arena);
    }
    for (size_t i = 0; i < count; i++) {
        free(all[i].key);
    }
    arena->failed |= work.failed;
    lr_arena_free(&work);
    if (doubt == NULL) {
        return lr_arena_status(arena, err);
    }
    return LR_FAIL(err, LR_INVALID,
                   "line %zu, column %.60s: \"%.60s\" %s; correct the column, "
                   "%sor confirm it with --categorical",
                   table->lines != NULL ? table->lines[row] : row + 1,
                   column->name, column->words[row], doubt,
                   groups ? "" : "leave it out with --ignore, ");
}
