/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2680575614. */
#include "reader.h"
#include <string.h>

#define CELLS_IN_A_BATCH 0x80000

/* There is nothing to do before the next row, and the delimiter cannot be part
 * of a number. */
static bool is_routine(const lr_reader *r, const lr_offer *offer) {
    char c = r->layout.separator.delimiter;
    return r->table->rows > 0 && r->table->rows < r->piece_rows &&
           offer->line == r->next_line && offer->length > 0 &&
           c != r->dialect.decimal &&
           (c == ',' || c == ';' || c == '\t' || c == '|');
}

/* Lines are taken to end as the first does. */
static void cut_lines(lr_batch *b, const lr_offer *offer, size_t most) {
    const char *text = offer->text, *end = text + offer->length;
    char ending = end[0] == '\r' && end[1] != '\n' ? '\r' : '\n';
    b->starts[0] = text;
    b->count = b->next = 0;
    while (b->count < most && (end = strchr(text, ending)) != NULL) {
        b->starts[++b->count] = text = end + 1;
    }
}

/* The room starts small, and grows whenever a batch has filled it. */
static lr_status enlarge_batch(lr_reader *r, lr_error *err) {
    lr_batch *b = &r->batch;
    size_t room = 8 * b->room + 64, most = CELLS_IN_A_BATCH / r->width;
    if (b->room == most) {
        return LR_OK;
    }
    lr_arena_free(&b->arena);
    *b = (lr_batch){.room = room < most ? room : most, .width = r->width};
    b->delimiter = r->layout.separator.delimiter;
    b->dialect = &r->dialect;
    b->starts = lr_new_array(&b->arena, b->room + 1, sizeof *b->starts);
    b->columns = lr_new_array(&b->arena, b->width, sizeof *b->columns);
    b->deferred =
        lr_new_array(&b->arena, b->room * b->width, sizeof *b->deferred);
    b->deferred_counts = lr_new_array(&b->arena, b->room, sizeof(size_t));
    b->cell = lr_new_array(&b->arena, LR_MOST_CELL_BYTES + 1, 1);
    return lr_arena_status(&b->arena, err);
}

static lr_status start_batch(lr_reader *r, const lr_offer *offer,
                             lr_error *err) {
    lr_batch *b = &r->batch;
    LR_TRY(b->count == b->room ? enlarge_batch(r, err) : LR_OK);
    size_t rows = r->table->rows, left = r->piece_rows - rows;
    cut_lines(b, offer, b->room < left ? b->room : left);
    LR_TRY(lr_make_room(r, rows + b->count, err));
    for (size_t j = 0; j < b->width; j++) {
        const lr_column_draft *d = &r->drafts[j];
        bool bare = d->numbers > d->formatted && d->bare_numbers;
        char given = r->dialect.decimal;
        b->columns[j] =
            (lr_batch_column){d->column.values, bare && !d->keep_text,
                              (char)(given ? given : d->decimal)};
    }
    b->first_row = rows;
    lr_parse_batch(b);
    return LR_OK;
}

/* In a numeric column, the cell has been counted as a number already. */
static lr_status take_deferred(lr_reader *r, lr_deferred cell, lr_error *err) {
    const lr_batch *b = &r->batch;
    memcpy(b->cell, b->starts[0] + cell.start, cell.length);
    b->cell[cell.length] = '\0';
    r->drafts[cell.column].numbers -= b->columns[cell.column].numeric;
    lr_cell whole = {lr_trim(b->cell), r->next_line, cell.quoted};
    return lr_take_cell(r, cell.column, whole, err);
}

static lr_status accept_lines(lr_reader *r, size_t k, size_t count,
                              lr_error *err) {
    const lr_batch *b = &r->batch;
    lr_table *t = r->table;
    for (size_t j = 0; j < r->width; j++) {
        double *x = r->drafts[j].column.values;
        if (b->columns[j].numeric && t->rows < b->first_row + k) {
            memmove(x + t->rows, x + b->first_row + k, count * sizeof *x);
        }
        r->drafts[j].numbers += b->columns[j].numeric ? count : 0;
    }
    for (size_t end = k + count; k < end; k++) {
        r->totals_line = 0;
        for (size_t c = 0; c < b->deferred_counts[k]; c++) {
            LR_TRY(take_deferred(r, b->deferred[k * r->width + c], err));
        }
        t->lines[t->rows++] = r->next_line++;
    }
    return LR_OK;
}

lr_status lr_take_plain_rows(lr_reader *r, lr_offer *offer, lr_error *err) {
    lr_batch *b = &r->batch;
    if (!is_routine(r, offer)) {
        return LR_OK;
    }
    if (b->count == 0 || offer->text >= b->starts[b->count]) {
        LR_TRY(start_batch(r, offer, err));
    }
    while (b->starts[b->next] < offer->text) {
        b->next++;
    }
    /* A stray line ending can make more rows than lines, and overwrite them. */
    size_t k = b->next, end = k;
    if (b->starts[k] != offer->text || r->table->rows > b->first_row + k) {
        return LR_OK;
    }
    while (end < b->count && b->deferred_counts[end] != LR_NOT_PLAIN) {
        end++;
    }
    offer->bytes_taken = (size_t)(b->starts[end] - offer->text);
    offer->lines_taken = end - k;
    return end > k ? accept_lines(r, k, end - k, err) : LR_OK;
}
