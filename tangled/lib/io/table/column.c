/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3382948609. */
#include "column.h"
#include "conventions.h"
#include <math.h>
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

bool lr_grow_column(lr_column_draft *d, size_t capacity) {
    size_t old = d->capacity;
    d->capacity = capacity;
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
    if (d->decimal == 0 && (cell.kind == LR_POINT || cell.kind == LR_COMMA)) {
        d->decimal = cell.kind == LR_POINT ? '.' : ',';
    }
    char decimal = d->decimal, mark = 0;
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

static void count_cell(lr_column_draft *d, lr_cell cell, lr_meaning m,
                       lr_arena *arena) {
    lr_reading r = m.reading;
    keep_first(&d->first[r.kind], cell, arena);
    if (r.kind == LR_WORD) {
        d->words++;
    } else if (r.kind != LR_MISSING) {
        d->numbers++;
        d->bare_numbers |= !cell.quoted;
    }
    d->logicals += m.logical;
    d->rival_dates[0] += m.rival_date[0];
    d->rival_dates[1] += m.rival_date[1];
    if (r.notation != LR_BARE) {
        d->formatted++;
        d->count_in[r.notation]++;
        keep_first(&d->first_in[r.notation], cell, arena);
    }
}

/* A mark keeps its spelling only if it could be a level. */
static bool count_mark(lr_column_draft *d, lr_cell cell,
                       const lr_dialect *dialect, lr_arena *arena) {
    if (dialect->marks != NULL || lr_find_mark(cell.text, dialect) == NULL) {
        return false;
    }
    d->marks++;
    if (strlen(cell.text) == 2 && lr_among(lr_standard_marks, cell.text)) {
        keep_first(&d->code, cell, arena);
        *(cell.quoted ? &d->quoted_code : &d->bare_code) = true;
    }
    return true;
}

lr_status lr_append_cell(lr_column_draft *d, size_t row, lr_cell cell,
                         const lr_dialect *dialect, lr_vocabulary *vocabulary,
                         lr_arena *arena, lr_error *err) {
    lr_meaning m = lr_meaning_of(vocabulary, cell.text, dialect);
    lr_reading r = m.reading;
    count_cell(d, cell, m, arena);
    /* One bare number shows that a column is not text. */
    bool spelt = d->keep_text || d->numbers == d->formatted;
    if (m.word == NULL && (spelt || r.kind <= LR_WORD)) {
        lr_learn_word(vocabulary, cell.text, &m);
    }
    const char *word = NULL;
    if (spelt && r.kind == LR_MISSING && !dialect->verbatim) {
        word = count_mark(d, cell, dialect, arena) ? m.word : NULL;
    } else if (r.kind == LR_WORD || (spelt && *cell.text != '\0')) {
        word = m.word;
    } else if (!spelt && d->words == 0) {
        free(d->column.words);
        d->column.words = NULL;
    }
    arena->failed |= vocabulary->text->failed;
    if (word != NULL && d->column.words == NULL && !resize_words(d, 0)) {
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
