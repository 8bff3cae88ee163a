/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 2665899059. */
#include "../base/format.h"
#include "inputs.h"
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* A level that is a number: its significant digits, and its power of ten. */
typedef struct lr_code {
    char digits[LR_LEVEL_BYTES];
    long exponent;
    const char *spelling;
    size_t level;
} lr_code;

int lr_compare_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *lr_level_of(const lr_table_column *column, size_t row,
                        char *buffer) {
    if (column->words != NULL && column->words[row] != NULL) {
        return column->words[row];
    }
    if (column->values == NULL || isnan(column->values[row])) {
        return NULL;
    }
    double x = column->values[row] + 0.0;
    lr_snprintf(buffer, LR_LEVEL_BYTES, "%.*g", x == trunc(x) ? 17 : 15, x);
    return buffer;
}

/* A leading zero makes a label, and 1,000 may be a thousand or one. */
static bool read_code(const char *text, lr_code *code) {
    *code = (lr_code){.spelling = text};
    const char *whole = text + (*text == '-' || *text == '+');
    size_t before = strspn(whole, DIGITS), length = 0;
    const char *mark = whole + before;
    const char *fraction = mark + (*mark == '.' || *mark == ',');
    size_t after = strspn(fraction, DIGITS);
    const char *end = fraction + after;
    if ((*end == 'e' || *end == 'E') && (end[1] == '+' || end[1] == '-') &&
        strspn(end + 2, DIGITS) == 2) {
        code->exponent = strtol(end + 1, NULL, 10);
        end += 4;
    }
    if (*end != '\0' || before + after == 0 ||
        end - text >= LR_LEVEL_BYTES - 1 ||
        (before > 1 && *whole == '0') || (*mark == ',' && after == 3)) {
        return false;
    }
    for (const char *at = whole; at < fraction + after; at++) {
        code->digits[length] = *at;
        length += at != mark && (length > 0 || *at != '0') ? 1 : 0;
    }
    for (code->exponent -= (long)after;
         length > 0 && code->digits[length - 1] == '0'; length--) {
        code->exponent++;
    }
    code->exponent = length > 0 ? code->exponent : 0;
    code->digits[length] = length > 0 && *text == '-' ? '-' : '\0';
    code->digits[length + 1] = '\0';
    return true;
}

static int compare_codes(const void *first, const void *second) {
    const lr_code *a = first, *b = second;
    int order = (a->exponent > b->exponent) - (a->exponent < b->exponent);
    return order != 0 ? order : strcmp(a->digits, b->digits);
}

static int shorter_spelling_first(const void *first, const void *second) {
    const lr_code *a = first, *b = second;
    size_t m = strlen(a->spelling), n = strlen(b->spelling);
    int order = compare_codes(a, b);
    order = order != 0 ? order : (m > n) - (m < n);
    return order != 0 ? order : strcmp(a->spelling, b->spelling);
}

/* Whether this could be a tenth section or version, as in 1.10. */
static bool is_tenth(const char *text) {
    size_t whole = strspn(text, DIGITS);
    return whole > 0 && *text != '0' && strcmp(text + whole, ".10") == 0;
}

/* The slot that holds this level, or the empty one where it would go. */
static size_t *slot_of(const lr_learned *in, const char *level) {
    uint64_t hash = 0;
    for (const char *c = level; *c != '\0'; c++) {
        hash = (hash + (unsigned char)*c) * 0x9E3779B97F4A7C15U;
    }
    for (size_t k = (size_t)(hash >> 32);; k++) {
        size_t *slot = &in->slots[k & (in->slot_count - 1)];
        if (*slot == 0 || strcmp(in->levels[*slot - 1], level) == 0) {
            return slot;
        }
    }
}

/* The table starts no more than a quarter full. */
static lr_status hash_levels(lr_learned *in, lr_arena *arena, lr_error *err) {
    for (in->slot_count = 8; in->slot_count < 4 * in->level_count;) {
        in->slot_count *= 2;
    }
    in->slots = lr_new_array(arena, in->slot_count, sizeof *in->slots);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t k = 0; k < in->level_count; k++) {
        *slot_of(in, in->levels[k]) = k + 1;
    }
    return LR_OK;
}

/* If both 1.1 and 1.10 are levels, then none is taken for a number. */
lr_status lr_index_levels(lr_learned *in, lr_arena *arena, lr_error *err) {
    in->code_count = 0;
    if (in->level_count == 0) {
        return LR_OK;
    }
    lr_code *codes = lr_new_array(arena, in->level_count, sizeof *codes);
    LR_TRY(lr_arena_status(arena, err));
    size_t count = 0;
    for (size_t k = 0; k < in->level_count; k++) {
        if (read_code(in->levels[k], &codes[count])) {
            codes[count++].level = k;
        }
    }
    qsort(codes, count, sizeof *codes, shorter_spelling_first);
    for (size_t k = 1; k < count; k++) {
        bool twin = compare_codes(&codes[k - 1], &codes[k]) == 0;
        count = twin && is_tenth(codes[k].spelling) ? 0 : count;
    }
    in->codes = codes;
    in->code_count = count;
    return hash_levels(in, arena, err);
}

/* Drops the levels that are NULL. */
static void close_up(lr_learned *in) {
    size_t kept = 0;
    for (size_t k = 0; k < in->level_count; k++) {
        const char *level = in->levels[k];
        if (level != NULL) {
            in->levels[kept++] = level;
        }
    }
    in->level_count = kept;
}

static lr_status list_levels(lr_rows rows, const lr_table_column *column,
                             lr_learned *all, lr_arena *work, lr_error *err) {
    all->levels = lr_new_array(work, rows.count, sizeof *all->levels);
    LR_TRY(hash_levels(all, work, err));
    for (size_t i = 0; i < rows.count; i++) {
        char buffer[LR_LEVEL_BYTES];
        const char *level = lr_level_of(column, lr_row(rows, i), buffer);
        size_t *slot = level != NULL ? slot_of(all, level) : NULL;
        if (slot != NULL && *slot == 0) {
            all->levels[all->level_count] =
                level == buffer ? lr_new_text(work, "%s", level) : level;
            *slot = ++all->level_count;
            bool crowded = 2 * all->level_count > all->slot_count;
            LR_TRY(crowded ? hash_levels(all, work, err)
                           : lr_arena_status(work, err));
        }
    }
    qsort(all->levels, all->level_count, sizeof *all->levels, lr_compare_text);
    LR_TRY(lr_index_levels(all, work, err));
    for (size_t k = 1; k < all->code_count; k++) {
        if (compare_codes(&all->codes[k - 1], &all->codes[k]) == 0) {
            all->levels[all->codes[k].level] = NULL;
        }
    }
    close_up(all);
    return LR_OK;
}

lr_status lr_learn_levels(lr_rows rows, const lr_table_column *column,
                          lr_learned *in, lr_arena *arena, lr_error *err) {
    lr_arena work = {0};
    lr_learned all = {0};
    lr_status status = list_levels(rows, column, &all, &work, err);
    if (status == LR_OK) {
        in->level_count = all.level_count;
        in->levels = lr_new_array(arena, all.level_count, sizeof *in->levels);
        for (size_t k = 0; k < all.level_count && !arena->failed; k++) {
            in->levels[k] = lr_new_text(arena, "%s", all.levels[k]);
        }
        status = lr_arena_status(arena, err);
    }
    lr_arena_free(&work);
    return status == LR_OK ? lr_index_levels(in, arena, err) : status;
}

size_t lr_place_of_level(const lr_learned *in, const char *level) {
    size_t slot = in->level_count > 0 ? *slot_of(in, level) : 0;
    if (slot > 0) {
        return slot - 1;
    }
    lr_code code;
    const lr_code *same = NULL;
    if (in->code_count > 0 && !is_tenth(level) && read_code(level, &code)) {
        same = bsearch(&code, in->codes, in->code_count, sizeof code,
                       compare_codes);
    }
    return same != NULL ? same->level : in->level_count;
}

bool lr_find_level(const lr_design *d, const lr_learned *in,
                   const lr_table_column *column, size_t row, size_t *index) {
    char buffer[LR_LEVEL_BYTES];
    const char *level = lr_level_of(column, row, buffer);
    bool any = level != NULL && in->level_count > 0;
    *index = any ? lr_place_of_level(in, level) : in->level_count;
    return *index < in->level_count || (level != NULL && d->every_level);
}

void lr_blank_unknown_levels(const lr_design *d, lr_rows rows, double *y_hat) {
    for (size_t j = 0, index; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *c = lr_column_of(rows.table, in->input);
        for (size_t i = 0; i < rows.count && in->level_count == 1; i++) {
            if (!lr_find_level(d, in, c, lr_row(rows, i), &index)) {
                y_hat[i] = NAN;
            }
        }
    }
}
