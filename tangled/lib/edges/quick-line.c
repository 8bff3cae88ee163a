/* Tangled from chapters/A3-table.nw; edit that file. Checksum 3905736305. */
#include "reader.h"
#include <math.h>
#include <string.h>

/* There is room for the row, and nothing else to do before it. The delimiter
 * cannot be part of a number, and no column keeps its spelling. */
static bool is_routine(const lr_reader *r, size_t line) {
    char c = r->options.delimiter;
    bool routine = r->table->rows < r->capacity &&
                   r->table->rows < r->piece_rows && line == r->next_line &&
                   c != r->options.decimal &&
                   (c == ',' || c == ';' || c == '\t' || c == '|');
    for (size_t j = 0; j < r->width && routine; j++) {
        routine = !r->drafts[j].keep_text;
    }
    return routine;
}

static char settled_mark(const lr_reader *r, size_t j) {
    const lr_cell *first = r->drafts[j].first;
    if (r->options.decimal != 0) {
        return r->options.decimal;
    }
    return (char)(first[LR_POINT].text ? '.' : first[LR_COMMA].text ? ','
                                                                    : 0);
}

static void count_numbers(lr_reader *r, size_t line) {
    for (size_t j = 0; j < r->width; j++) {
        r->drafts[j].numbers++;
    }
    r->table->lines[r->table->rows++] = line;
    r->next_line = line + 1;
    r->totals_line = 0;
}

bool lr_take_numbers(const char *text, size_t length, size_t line,
                     void *reader) {
    lr_reader *r = reader;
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
            (last ? text != end : *text != r->options.delimiter)) {
            return false;
        }
    }
    count_numbers(r, line);
    return true;
}
