/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3988235538. */
#include "column.h"
#include "conventions.h"
#include <string.h>

/* What else is in a column of marks. */
typedef struct {
    bool words, ratings;
    const char *code; /* one of the words, if all are written as d->code is */
    bool quoted_codes;
} company;

static const lr_dialect usual = {0};

static bool is_stars(const char *word) {
    return word[strspn(word, "*")] == '\0';
}

/* 1 for a capital, 2 for a small letter, and otherwise 0. */
static int letter_case(char c) {
    return (c >= 'A' && c <= 'Z') + 2 * (c >= 'a' && c <= 'z');
}

static bool is_written_like(const char *word, const char *code) {
    return strlen(word) == 2 && letter_case(word[0]) == letter_case(code[0]) &&
           letter_case(word[1]) == letter_case(code[1]);
}

static company survey(const lr_column_draft *d, size_t rows) {
    company seen = {.words = d->words > 0};
    bool codes = d->code.text != NULL && d->numbers == 0;
    const char *stars = NULL;
    for (size_t i = 0; i < rows; i++) {
        const char *word = d->column.words[i];
        if (word != NULL && is_stars(word)) {
            seen.ratings |= stars != NULL && strcmp(stars, word) != 0;
            stars = word;
        } else if (word != NULL && codes && !lr_find_mark(word, &usual)) {
            codes = is_written_like(word, d->code.text);
        }
    }
    seen.ratings &= d->keep_text || d->numbers == 0;
    seen.code = codes ? d->first[LR_WORD].text : NULL;
    return seen;
}

static bool is_level(const lr_column_draft *d, const char *mark, company seen,
                     const lr_table_options *o) {
    if (o->is_level != NULL && d->keep_text &&
        o->is_level(d->column.name, mark, o->level_context)) {
        return true;
    }
    if (is_stars(mark) && seen.ratings) {
        return true;
    }
    if (lr_among(lr_marks_among_numbers, mark) != NULL) {
        return d->keep_text || seen.words;
    }
    return seen.quoted_codes && strcmp(mark, d->code.text) == 0;
}

void lr_settle_marks(lr_column_draft *d, const lr_table *table, lr_habits file,
                     const lr_table_options *options, lr_arena *arena) {
    if (d->marks == 0 || d->column.words == NULL) {
        return;
    }
    company seen = survey(d, table->rows);
    seen.words &= d->numbers == 0;
    seen.quoted_codes = seen.code && !d->bare_code && file.bare_numbers;
    bool unquoted = !d->quoted_code && d->first[LR_WORD].quoted;
    if (seen.code != NULL && !seen.quoted_codes && !unquoted) {
        lr_error *doubt = lr_new_array(arena, 1, sizeof *doubt);
        lr_explain(doubt,
                   "line %zu, column %.60s: \"%s\" may be a missing value, or "
                   "a two-letter code like \"%s\"",
                   d->code.line, d->column.name, d->code.text, seen.code);
        lr_suggest(doubt, LR_SETTLE_MARK, d->code.text);
        d->column.doubt = doubt;
    }
    for (size_t i = 0; i < table->rows; i++) {
        const char *word = d->column.words[i];
        if (word == NULL || lr_find_mark(word, &usual) == NULL) {
            continue;
        }
        if (!is_level(d, word, seen, options)) {
            d->column.words[i] = NULL;
        } else if (d->words++ == 0) {
            d->first[LR_WORD] = (lr_cell){word, table->lines[i], false};
        }
    }
}

void lr_respell_logicals(lr_column_draft *d, size_t rows,
                         const lr_table_options *o) {
    if (o->is_level == NULL || !d->keep_text || d->logicals == 0) {
        return;
    }
    const char *name = d->column.name, **words = d->column.words;
    for (const char *const *known = lr_logical_words; *known; known++) {
        bool wanted = o->is_level(name, *known, o->level_context);
        for (size_t i = 0; i < rows && wanted; i++) {
            if (words[i] != NULL && lr_same_letters(words[i], *known) &&
                !o->is_level(name, words[i], o->level_context)) {
                words[i] = *known;
            }
        }
    }
}
