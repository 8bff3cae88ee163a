/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 962071384. */
#include "column.h"
#include "conventions.h"
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool resize_words(lr_column_draft *d, size_t kept) {
    const char **words = realloc(d->column.words, d->capacity * sizeof *words);
    if (words != NULL) {
        memset(words + kept, 0, (d->capacity - kept) * sizeof *words);
        d->column.words = words;
    }
    return words != NULL;
}

static bool resize_unsettled(lr_column_draft *d, size_t kept) {
    char *marks = realloc(d->unsettled, d->capacity);
    if (marks != NULL) {
        memset(marks + kept, 0, d->capacity - kept);
        d->unsettled = marks;
    }
    return marks != NULL;
}

static bool grow(lr_column_draft *d) {
    size_t old = d->capacity;
    if (old > SIZE_MAX / 32) {
        return false;
    }
    d->capacity = old + old / 2 + 16;
    double *values = realloc(d->column.values, d->capacity * sizeof *values);
    d->column.values = values != NULL ? values : d->column.values;
    return values != NULL && (!d->column.words || resize_words(d, old)) &&
           (!d->unsettled || resize_unsettled(d, old));
}

/* A doubtful mark that is not the decimal one stood before three digits. */
static void reread(double *value, char mark, char decimal) {
    *value = mark != 0 && mark != decimal ? round(*value * 1000) : *value;
}

/* Reads this row's mark, or the earlier rows', by what the column has shown. */
static bool settle_number(lr_column_draft *d, size_t row, lr_reading cell,
                          const lr_dialect *dialect) {
    char decimal = lr_settled_mark(d), mark = 0;
    if (cell.kind >= LR_POINT_OR_THOUSANDS && !dialect->comma_separated) {
        mark = cell.kind == LR_POINT_OR_THOUSANDS ? '.' : ',';
    }
    if (decimal == 0 && mark != 0) {
        if (d->unsettled == NULL && !resize_unsettled(d, 0)) {
            return false;
        }
        d->unsettled[row] = mark;
    } else if (decimal != 0) {
        reread(&d->column.values[row], mark, decimal);
    }
    if (decimal != 0 && d->unsettled != NULL) {
        for (size_t i = 0; i < row; i++) {
            reread(&d->column.values[i], d->unsettled[i], decimal);
        }
        const lr_cell *wrong = decimal == '.'
                                   ? &d->first[LR_COMMA_OR_THOUSANDS]
                                   : &d->first[LR_POINT_OR_THOUSANDS];
        d->misread = wrong->text && wrong->line <= d->lent_until ? wrong : NULL;
        free(d->unsettled);
        d->unsettled = NULL;
    }
    return true;
}

static void keep_first(lr_cell *first, lr_cell cell, lr_arena *arena) {
    if (first->text == NULL) {
        *first = cell;
        first->text = lr_new_text(arena, "%s", cell.text);
    }
}

static void count_cell(lr_column_draft *d, lr_cell cell, lr_reading r,
                       const lr_dialect *dialect, lr_arena *arena) {
    keep_first(&d->first[r.kind], cell, arena);
    if (r.kind == LR_WORD) {
        d->words++;
    } else if (r.kind != LR_MISSING) {
        d->numbers++;
        d->bare_numbers |= !cell.quoted;
    }
    if (r.kind == LR_WORD && !dialect->verbatim) {
        d->logicals += lr_among(lr_logical_words, cell.text) != NULL;
        for (size_t k = 0; k < 2; k++) {
            double days = lr_days_of(cell.text, lr_rival_date_formats[k]);
            d->rival_dates[k] += isnan(days) ? 0 : 1;
        }
    }
    if (r.notation != LR_BARE) {
        d->formatted++;
        d->count_in[r.notation]++;
        keep_first(&d->first_in[r.notation], cell, arena);
    }
}

/* A mark keeps its spelling only if it could be a level. */
static const char *spell_mark(lr_column_draft *d, lr_cell cell,
                              const lr_dialect *dialect, lr_arena *words,
                              lr_arena *arena) {
    const char *const *mark = lr_find_mark(cell.text, dialect);
    if (mark == NULL || dialect->marks != NULL) {
        return NULL;
    }
    d->marks++;
    if (strlen(cell.text) == 2 && lr_among(lr_standard_marks, cell.text)) {
        keep_first(&d->code, cell, arena);
        *(cell.quoted ? &d->quoted_code : &d->bare_code) = true;
    }
    bool as_listed = strcmp(*mark, cell.text) == 0;
    return as_listed ? *mark : lr_keep_word(words, cell.text);
}

lr_status lr_append_cell(lr_column_draft *d, size_t row, lr_cell cell,
                         const lr_dialect *dialect, lr_arena *words,
                         lr_arena *arena, lr_error *err) {
    lr_reading r = lr_classify(cell.text, dialect);
    count_cell(d, cell, r, dialect, arena);
    /* One bare number shows that a column is not text. */
    bool spelt = d->keep_text || d->numbers == d->formatted;
    const char *word = NULL;
    if (spelt && r.kind == LR_MISSING && !dialect->verbatim) {
        word = spell_mark(d, cell, dialect, words, arena);
    } else if (r.kind == LR_WORD || (spelt && *cell.text != '\0')) {
        word = lr_keep_word(words, cell.text);
    } else if (!spelt && d->words == 0) {
        free(d->column.words);
        d->column.words = NULL;
    }
    arena->failed |= words->failed;
    if ((row == d->capacity && !grow(d)) ||
        (word != NULL && d->column.words == NULL && !resize_words(d, 0))) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    d->column.values[row] = r.value;
    if (word != NULL) {
        d->column.words[row] = word;
    }
    arena->failed |= !settle_number(d, row, r, dialect);
    return lr_arena_status(arena, err);
}

void lr_free_column(lr_table_column *column) {
    free(column->values);
    free(column->words);
    *column = (lr_table_column){0};
}
