/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 667297163. */
#include "batch.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/table.h>
#include <math.h>

#define CELLS_IN_A_TASK 4096

static const char *add_digits(const char *text, uint64_t *n) {
    for (unsigned digit; (digit = (unsigned char)*text - 48U) < 10; text++) {
        *n = 10 * *n + digit;
    }
    return text;
}

static const char *short_decimal(const char *text, char mark, double *x) {
    static const double sign[] = {1, -1};
    static const double power[] = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8,
                                   1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    bool negative = *text == '-';
    uint64_t n = 0;
    const char *point = add_digits(text + negative, &n), *end = point;
    ptrdiff_t places = 0, digits = point - text - negative;
    if (*point == mark) {
        end = add_digits(point + 1, &n);
        places = end - point - 1;
    }
    if (digits + places == 0 || digits + places > 15 || FLT_EVAL_METHOD != 0) {
        return NULL;
    }
    *x = (double)(int64_t)n / power[places] * sign[negative];
    return end;
}

/* Each of these returns the end of the cell at `text`; or else NULL. */
static const char *bare_number(const lr_batch *b, size_t j, const char *text,
                               const char *end, size_t row) {
    lr_batch_column c = b->columns[j];
    if (!c.numeric) {
        return NULL;
    }
    double *x = c.values + row;
    const char *after = short_decimal(text, c.decimal, x);
    if (after == NULL || (*after != b->delimiter && after != end)) {
        after = lr_parse_number(text + (*text == ' '), end, c.decimal, x);
        if (after == NULL || (*after != b->delimiter && after != end) ||
            !isfinite(*x) || after - text > LR_MOST_CELL_BYTES) {
            return NULL;
        }
    }
    bool marks = b->dialect->mark_value_count > 0;
    return marks && lr_is_mark_value(*x, b->dialect) ? NULL : after;
}

static const char *defer(const lr_batch *b, size_t j, const char *text,
                         const char *end, lr_deferred *cell) {
    bool quoted = *text == '"';
    const char *start = text + quoted, *at = start;
    while (*at != '"' && *at != '\r' && *at != '\n' &&
           (quoted || *at != b->delimiter)) {
        at++;
    }
    *cell = (lr_deferred){(uint32_t)(start - b->starts[0]),
                          (uint32_t)(at - start), (uint16_t)j, quoted};
    if (cell->length > LR_MOST_CELL_BYTES || quoted != (*at == '"')) {
        return NULL;
    }
    at += quoted;
    return at == end || *at == b->delimiter ? at : NULL;
}

/* It is not blank, and it is no comment. 0xC2 may begin a no-break space. */
static bool is_surely_a_row(const lr_batch *b, const lr_deferred *cells,
                            size_t count) {
    for (size_t c = 0; c < count && cells[c].column == c; c++) {
        const char *text = b->starts[0] + cells[c].start;
        if (cells[c].length > 0) {
            return (unsigned char)*text > ' ' && *text != '\302' &&
                   !lr_starts_comment(text);
        }
    }
    return count < b->width;
}

static size_t parse_plain_line(const lr_batch *b, size_t k) {
    const char *at = b->starts[k], *end = b->starts[k + 1] - 1;
    end -= end > at && end[-1] == '\r';
    lr_deferred *first = b->deferred + k * b->width, *next = first;
    for (size_t j = 0; j < b->width; j++, at++) {
        const char *after = bare_number(b, j, at, end, b->first_row + k);
        at = after != NULL ? after : defer(b, j, at, end, next++);
        if (at == NULL || (at == end) != (j + 1 == b->width)) {
            return LR_NOT_PLAIN;
        }
    }
    size_t count = (size_t)(next - first);
    return is_surely_a_row(b, first, count) ? count : LR_NOT_PLAIN;
}

static size_t lines_in_a_task(const lr_batch *b) {
    return CELLS_IN_A_TASK / b->width + 1;
}

static void parse_lines(size_t task, void *batch) {
    const lr_batch b = *(lr_batch *)batch;
    size_t first = task * lines_in_a_task(&b),
           end = first + lines_in_a_task(&b);
    for (size_t k = first; k < end && k < b.count; k++) {
        b.deferred_counts[k] = parse_plain_line(&b, k);
    }
}

void lr_parse_batch(lr_batch *b) {
    size_t lines = lines_in_a_task(b);
    lr_run_tasks((b->count + lines - 1) / lines, parse_lines, b);
}
