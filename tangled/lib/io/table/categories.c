/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1823685995. */
#include "categories.h"
#include "conventions.h"
#include "vocabulary.h"
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define MOST_NUMERIC_LEVELS 20

typedef struct {
    const char *word;
    char *key;         /* its letters, digits and signs, in one case */
    size_t row, count; /* its first row, and how many have it */
} spelling;

static bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

/* A hyphen that joins two words is punctuation, but any other is a sign. So is
 * whatever keeps two digits apart, since 1-11 is not 11-1. */
static bool belongs_in_key(utf8proc_int32_t c, int before, int after) {
    utf8proc_category_t kind = utf8proc_category(c);
    return kind <= UTF8PROC_CATEGORY_NO || kind == UTF8PROC_CATEGORY_SO ||
           kind == UTF8PROC_CATEGORY_SM || c == '#' ||
           (c == '-' && (before == 0 || before == '-' || after == 0)) ||
           (is_digit(before) && is_digit(after));
}

/* Returns 0, or one of utf8proc's errors. A word that is all punctuation is its
 * own key. */
static utf8proc_ssize_t make_key(spelling *s) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_ssize_t length = utf8proc_map(
        (const void *)s->word, 0, &folded,
        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
            UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    if (length < 0) {
        return length;
    }
    utf8proc_uint8_t *to = folded;
    for (const utf8proc_uint8_t *from = folded; *from != '\0';) {
        utf8proc_int32_t c;
        from += utf8proc_iterate(from, -1, &c);
        if (belongs_in_key(c, to > folded ? to[-1] : 0, *from)) {
            to += utf8proc_encode_char(c, to);
        }
    }
    folded[to > folded ? to - folded : length] = '\0';
    s->key = (char *)folded;
    return 0;
}

static bool is_one_letter(const char *key) {
    utf8proc_int32_t c;
    utf8proc_ssize_t length = utf8proc_iterate((const void *)key, -1, &c);
    return utf8proc_category(c) == UTF8PROC_CATEGORY_LL && key[length] == '\0';
}

/* These are codes: up to three capitals, anything with a digit or a sign, and a
 * letter followed by a run of one other, such as Ca or Baa. */
static bool abbreviates(const spelling *initial, const spelling *s) {
    size_t shared = strlen(initial->key);
    if (strncmp(s->key, initial->key, shared) != 0) {
        return false;
    }
    const char *rest = s->key + shared, second[] = {*rest, '\0'};
    bool capitals = strpbrk(s->word, "abcdefghijklmnopqrstuvwxyz") == NULL;
    bool code = (capitals && strlen(rest) <= 2 * shared) ||
                strpbrk(rest, "0123456789+-#") != NULL ||
                rest[strspn(rest, second)] == '\0';
    return !code || lr_among(lr_short_words, s->key) != NULL;
}

typedef struct {
    size_t rows, distinct, measurements;
    size_t numeric, distinct_numeric; /* those that begin with a number */
} tally;

static void count_word(tally *t, const spelling *s, bool repeated) {
    bool numeric = is_digit(s->key[strspn(s->key, "+-~\342\210\222")]) &&
                   !lr_is_numbered_item(s->word);
    t->rows += s->count;
    t->distinct += !repeated;
    t->numeric += numeric ? s->count : 0;
    t->distinct_numeric += numeric && !repeated;
    t->measurements += numeric && lr_is_measurement(s->word) ? s->count : 0;
}

static const char *doubt_about_tally(tally t) {
    size_t count = t.rows;
    if (2 * t.measurements > count ||
        (2 * t.numeric > count && t.distinct_numeric > MOST_NUMERIC_LEVELS)) {
        return "looks like a date not written as 2026-01-31, or a number with "
               "a unit or separators";
    }
    if (t.distinct == count || (t.distinct > 20 && 2 * t.distinct > count)) {
        return "looks like a label, since few of the column's values repeat";
    }
    return NULL;
}

static int compare_spellings(const void *first, const void *second) {
    const spelling *a = first, *b = second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : (a->row > b->row) - (a->row < b->row);
}

static const char *doubt_about(const spelling *all, size_t count, bool groups,
                               size_t *row, lr_arena *arena) {
    const spelling *initial = NULL;
    tally seen = {0};
    for (const spelling *s = all; s < all + count; s++) {
        bool alike = s > all && strcmp(s[-1].key, s->key) == 0;
        bool coded = groups && is_digit(*s->key);
        if (alike && !coded && strcmp(s[-1].word, s->word) != 0) {
            *row = s->row;
            return lr_new_text(arena, "is spelt almost like \"%.60s\"",
                               s[-1].word);
        }
        if (!alike && initial != NULL && abbreviates(initial, s)) {
            *row = initial->row;
            return lr_new_text(arena, "may be short for \"%.60s\"", s->word);
        }
        initial = !alike && is_one_letter(s->key) ? s : initial;
        count_word(&seen, s, alike);
    }
    return groups ? NULL : doubt_about_tally(seen);
}

/* A word that the cache has lost is listed again, which does no harm. */
static size_t list_spellings(const char **words, size_t rows, spelling *all,
                             lr_arena *work) {
    const char **seen = lr_new_array(work, LR_WORD_SLOTS, sizeof *seen);
    size_t *place = lr_new_array(work, LR_WORD_SLOTS, sizeof *place), count = 0;
    for (size_t i = 0, slot; i < rows && !work->failed; i++) {
        if (words[i] == NULL) {
            continue;
        }
        if (!lr_find_word(seen, words[i], &slot)) {
            seen[slot] = words[i];
            place[slot] = count;
            all[count++] = (spelling){words[i], NULL, i, 0};
        }
        all[place[slot]].count++;
    }
    return count;
}

lr_status lr_check_category(const lr_table *table,
                            const lr_table_column *column, bool groups,
                            lr_error *err) {
    lr_arena work = {0};
    spelling *all = lr_new_array(&work, table->rows, sizeof *all);
    size_t count = list_spellings(column->words, table->rows, all, &work);
    size_t row = 0;
    utf8proc_ssize_t fault = work.failed ? UTF8PROC_ERROR_NOMEM : 0;
    for (size_t k = 0; k < count && fault == 0; k++) {
        fault = make_key(&all[k]);
        row = all[k].row;
    }
    work.failed = fault == UTF8PROC_ERROR_NOMEM;
    const char *doubt = fault != 0 && !work.failed ? "is not UTF-8 text" : NULL;
    if (count > 0 && fault == 0) {
        row = all[0].row;
        qsort(all, count, sizeof *all, compare_spellings);
        doubt = doubt_about(all, count, groups, &row, &work);
    }
    for (size_t i = 0; i < count; i++) {
        free(all[i].key);
    }
    lr_status status = lr_arena_status(&work, err);
    if (doubt != NULL) {
        unsigned ignore = groups ? 0 : LR_IGNORE_COLUMN;
        status = LR_FAIL_WITH(
            err, LR_INVALID, ignore | LR_SET_CATEGORICAL, NULL,
            "line %zu, column %.60s: \"%.60s\" %s; correct the column",
            table->lines[row], column->name, column->words[row], doubt);
    }
    lr_arena_free(&work);
    return status;
}
