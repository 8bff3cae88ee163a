/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 442334738. */
#include "column.h"
#include "conventions.h"
#include <math.h>
#include <string.h>

static const lr_cell *doubtful_number(const lr_column_draft *d,
                                      lr_habits file) {
    const lr_cell *first = d->first;
    if (d->decimal != 0) {
        return d->misread;
    }
    bool point_is_clear =
        !file.commas && (file.points || file.delimiter != ';');
    bool comma_is_clear =
        file.delimiter == ',' ? file.points : file.commas && !file.points;
    if (first[LR_POINT_OR_THOUSANDS].text != NULL && !point_is_clear) {
        return &first[LR_POINT_OR_THOUSANDS];
    }
    if (first[LR_COMMA_OR_THOUSANDS].text != NULL && !comma_is_clear) {
        return &first[LR_COMMA_OR_THOUSANDS];
    }
    return NULL;
}

/* A number that disagrees with an earlier one about the decimal mark. */
static const lr_cell *other_mark(const lr_column_draft *d) {
    const lr_cell *point = &d->first[LR_POINT], *comma = &d->first[LR_COMMA];
    if (d->decimal == 0) {
        point = &d->first[LR_POINT_OR_THOUSANDS];
        comma = &d->first[LR_COMMA_OR_THOUSANDS];
    }
    if (point->text == NULL || comma->text == NULL) {
        return NULL;
    }
    return point->line < comma->line ? comma : point;
}

static const char *complaint_about_word(lr_column_draft *d, bool verbatim) {
    const char *word = d->first[LR_WORD].text;
    size_t length = strlen(word), digits = strspn(word + 1, "0123456789.,");
    bool numeral = word[strspn(word, "+-0123456789., '")] == '\0';
    if (numeral && strpbrk(word, ", '") != NULL) {
        d->column.remedies = LR_SET_DECIMAL;
        return "is not a number; remove any thousands separators";
    }
    if (d->rival_dates[0] == d->words && d->rival_dates[1] == d->words) {
        return "is a date whose day may be first or second; write it as "
               "2026-01-31";
    }
    if (d->numbers == 0) {
        return "is text; give a column of numbers";
    }
    if (!verbatim && lr_among(lr_dashes, word) != NULL) {
        return "may stand for zero or for a missing value; write 0 or empty it";
    }
    if (!verbatim && digits + 2 == length &&
        (*word == '(' ? word[length - 1] == ')'
                      : numeral && word[length - 1] == '-')) {
        return "may be a negative number or a label; put a minus sign in front";
    }
    if (d->count_in[LR_DATE] > 0) {
        return "is not a date, though other cells of the column are; correct "
               "it or empty it";
    }
    return "is not a number, though other cells of the column are; correct it "
           "or empty it";
}

/* The cell that keeps a column from being numbers, and why; or NULL. */
static const lr_cell *find_fault(lr_column_draft *d, lr_habits file,
                                 const char **complaint) {
    if (d->words > 0) {
        *complaint = complaint_about_word(d, file.verbatim);
        return &d->first[LR_WORD];
    }
    if (d->count_in[LR_DATE] > 0 && d->count_in[LR_DATE] < d->numbers) {
        *complaint = "is a date, though other cells of the column are numbers; "
                     "write them all in one way";
        return &d->first_in[LR_DATE];
    }
    if (d->count_in[LR_PER_CENT] > 0 && d->count_in[LR_PER_CENT] < d->numbers) {
        *complaint = "has a per cent sign, though other cells of the column do "
                     "not; write them all in one way";
        return &d->first_in[LR_PER_CENT];
    }
    if (other_mark(d) != NULL) {
        *complaint = "has a different decimal mark from an earlier cell; use "
                     "one mark, and no thousands separators";
        return other_mark(d);
    }
    *complaint = "may have a decimal mark or a thousands separator; remove any "
                 "separators";
    const lr_cell *doubtful = doubtful_number(d, file);
    d->column.remedies = doubtful != NULL ? LR_SET_DECIMAL : 0;
    return doubtful;
}

static bool read_words(lr_column_draft *d, size_t rows) {
    lr_table_column *c = &d->column;
    bool day_first = d->rival_dates[0] == d->words;
    c->dates = day_first != (d->rival_dates[1] == d->words);
    c->logical = d->logicals == d->words;
    const char *format = lr_rival_date_formats[day_first ? 0 : 1];
    for (size_t i = 0; i < rows; i++) {
        if (c->words[i] != NULL && c->dates) {
            c->values[i] = lr_days_of(c->words[i], format);
        } else if (c->words[i] != NULL && c->logical) {
            c->values[i] = lr_same_letters(c->words[i], lr_logical_words[1]);
        }
    }
    return c->dates || c->logical;
}

void lr_infer_type(lr_column_draft *d, size_t rows, size_t position,
                   lr_habits file, lr_arena *arena) {
    lr_table_column *c = &d->column;
    if (d->numbers == 0 && d->words > 0 && read_words(d, rows)) {
        return;
    }
    const char *complaint;
    const lr_cell *cell = find_fault(d, file, &complaint);
    if (cell == NULL) {
        c->dates = d->count_in[LR_DATE] > 0;
        return;
    }
    /* Among enough words, such as "none", a cell like "5%" is one more. */
    bool text = d->numbers == d->formatted && d->words >= d->numbers;
    for (size_t i = 0; i < rows && text; i++) {
        c->values[i] = NAN;
    }
    c->kind = text ? LR_TEXT : LR_UNCLEAR;
    c->problem = lr_new_text(
        arena, "line %zu, column %zu (%.60s): \"%.60s\" %s", cell->line,
        position, c->name, cell->text, complaint);
}
