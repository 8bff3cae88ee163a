/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1736653022. */
#include "reader.h"
#include <math.h>

/* There is room for the row, and nothing else to do before it. The delimiter
 * cannot be part of a number, and no column keeps its spelling. */
static bool is_routine(const lr_reader *r, size_t line) {
    char c = r->layout.separator.delimiter;
    bool routine = r->table->rows < r->capacity &&
                   r->table->rows < r->piece_rows && line == r->next_line &&
                   c != r->dialect.decimal &&
                   (c == ',' || c == ';' || c == '\t' || c == '|');
    for (size_t j = 0; j < r->width && routine; j++) {
        const lr_column_draft *d = &r->drafts[j];
        routine = d->numbers > d->formatted && !d->keep_text;
    }
    return routine;
}

static char settled_mark(const lr_reader *r, size_t j) {
    char given = r->dialect.decimal;
    return (char)(given != 0 ? given : lr_settled_mark(&r->drafts[j]));
}

static bool has_mark_value(const lr_reader *r, size_t row) {
    for (size_t j = 0; j < r->width; j++) {
        if (lr_is_mark_value(r->drafts[j].column.values[row], &r->dialect)) {
            return true;
        }
    }
    return false;
}

static void count_numbers(lr_reader *r, size_t line) {
    for (size_t j = 0; j < r->width; j++) {
        r->drafts[j].numbers++;
    }
    r->table->lines[r->table->rows++] = line;
    r->next_line = line + 1;
    r->totals_line = 0;
}

bool lr_take_numbers(lr_reader *r, const char *text, size_t length,
                     size_t line) {
    size_t row = r->table->rows;
    if (!is_routine(r, line) || length > LR_MOST_CELL_BYTES) {
        return false;
    }
    const char *end = text + length;
    for (size_t j = 0; j < r->width; j++, text++) {
        double *value = &r->drafts[j].column.values[row];
        text = lr_parse_number(text, end, settled_mark(r, j), value);
        bool last = j + 1 == r->width;
        if (text == NULL || !isfinite(*value) ||
            (last ? text != end : *text != r->layout.separator.delimiter)) {
            return false;
        }
    }
    if (r->dialect.mark_value_count > 0 && has_mark_value(r, row)) {
        return false;
    }
    count_numbers(r, line);
    return true;
}
