/* Tangled from chapters/A3-table.nw; edit that file. Checksum 3226051874. */
#include "column.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool resize_words(lr_draft *d, size_t kept) {
    const char **words = realloc(d->column.words, d->capacity * sizeof *words);
    if (words != NULL) {
        memset(words + kept, 0, (d->capacity - kept) * sizeof *words);
        d->column.words = words;
    }
    return words != NULL;
}

static bool grow(lr_draft *d) {
    size_t old = d->capacity;
    if (old > SIZE_MAX / 32) {
        return false;
    }
    d->capacity = old + old / 2 + 16;
    double *values = realloc(d->column.values, d->capacity * sizeof *values);
    d->column.values = values != NULL ? values : d->column.values;
    return values != NULL && (d->column.words == NULL || resize_words(d, old));
}

lr_status lr_draft_append(lr_draft *d, size_t row, lr_cell cell, char decimal,
                          lr_arena *words, lr_arena *arena, lr_error *err) {
    double value;
    lr_cell_class class = lr_classify(cell.text, decimal, &value);
    bool keep = class == LR_WORD || (d->keep_text && class != LR_MISSING) ||
                (d->all_text && *cell.text != '\0');
    if ((row == d->capacity && !grow(d)) ||
        (keep && d->column.words == NULL && !resize_words(d, 0))) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    d->column.values[row] = value;
    if (keep) {
        d->column.words[row] = lr_keep_word(words, cell.text);
        arena->failed |= words->failed;
    }
    if (class == LR_WORD) {
        d->words++;
    } else if (class != LR_MISSING) {
        d->numbers++;
    }
    if (d->first[class].text == NULL) {
        d->first[class].text = lr_new_text(arena, "%s", cell.text);
        d->first[class].line = cell.line;
    }
    return lr_arena_status(arena, err);
}

void lr_free_column(lr_table_column *column) {
    free(column->values);
    free(column->words);
    *column = (lr_table_column){0};
}

/* The earliest cell whose class is one of these two. */
static const lr_cell *earlier(const lr_cell *a, const lr_cell *b) {
    if (a == NULL || a->text == NULL) {
        return b == NULL || b->text == NULL ? NULL : b;
    }
    return b != NULL && b->text != NULL && b->line < a->line ? b : a;
}

static const lr_cell *doubtful_number(const lr_cell *first, lr_habits file) {
    bool point_is_decimal = first[LR_POINT].text != NULL ||
                            (!file.commas && (file.points || !file.semicolons));
    bool comma_is_decimal = first[LR_COMMA].text != NULL ||
                            (file.commas && !file.points);
    if (first[LR_POINT_OR_THOUSANDS].text != NULL && !point_is_decimal) {
        return &first[LR_POINT_OR_THOUSANDS];
    }
    if (first[LR_COMMA_OR_THOUSANDS].text != NULL && !comma_is_decimal) {
        return &first[LR_COMMA_OR_THOUSANDS];
    }
    return NULL;
}

static const char *complaint_about_word(const lr_draft *d) {
    const char *word = d->first[LR_WORD].text;
    bool numeral = word[strspn(word, "+-0123456789., '")] == '\0';
    if (numeral && strpbrk(word, ", '") != NULL) {
        return "is not a number; remove any thousands separators, or give the "
               "decimal mark with --decimal";
    }
    if (d->numbers == 0) {
        return "is text; give a column of numbers";
    }
    return "is not a number, though other cells of the column are; correct it "
           "or empty it";
}

void lr_judge_column(lr_draft *d, size_t position, lr_habits file,
                     lr_arena *arena) {
    const lr_cell *f = d->first;
    const lr_cell *point = earlier(&f[LR_POINT], &f[LR_POINT_OR_THOUSANDS]);
    const lr_cell *comma = earlier(&f[LR_COMMA], &f[LR_COMMA_OR_THOUSANDS]);
    const lr_cell *cell = doubtful_number(f, file);
    const char *complaint = "may have a decimal mark or a thousands separator; "
                            "give the mark with --decimal, or remove the "
                            "separators";
    if (d->words > 0) {
        cell = &f[LR_WORD];
        complaint = complaint_about_word(d);
    } else if (point != NULL && comma != NULL) {
        cell = earlier(point, comma) == point ? comma : point;
        complaint = "has a different decimal mark from an earlier cell; use "
                    "one mark, and no thousands separators";
    }
    if (cell != NULL) {
        d->column.kind = d->numbers == 0 ? LR_TEXT : LR_UNCLEAR;
        d->column.problem = lr_new_text(
            arena, "line %zu, column %zu (%.60s): \"%.60s\" %s", cell->line,
            position, d->column.name, cell->text, complaint);
    }
}
