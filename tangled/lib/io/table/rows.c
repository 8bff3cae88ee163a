/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2529301152. */
#include "conventions.h"
#include "header.h"
#include "reader.h"
#include <stdlib.h>
#include <string.h>

lr_status lr_make_room(lr_reader *r, size_t rows, lr_error *err) {
    if (rows <= r->capacity) {
        return LR_OK;
    }
    size_t capacity = rows + rows / 2 + 16, *lines = NULL;
    if (rows < SIZE_MAX / 32) {
        lines = realloc(r->table->lines, capacity * sizeof *lines);
    }
    bool grown = lines != NULL;
    r->table->lines = grown ? lines : r->table->lines;
    for (size_t j = 0; j < r->width && grown; j++) {
        grown = lr_grow_column(&r->drafts[j], capacity);
    }
    r->capacity = capacity;
    return grown ? LR_OK : LR_FAIL(err, LR_NO_MEMORY, "out of memory");
}

lr_status lr_take_cell(lr_reader *r, size_t j, lr_cell cell, lr_error *err) {
    if (*cell.text > '9' && lr_among(lr_total_labels, cell.text) != NULL) {
        r->totals_line = cell.line;
    }
    return lr_append_cell(&r->drafts[j], r->table->rows, cell, &r->dialect,
                          &r->vocabulary, &r->table->arena, err);
}

static lr_status add_row(lr_reader *r, const lr_record *record, lr_error *err) {
    bool cut_short =
        r->options.all_text && record->count >= 3 && record->count < r->width;
    if (!cut_short && !lr_has_width(record, r->width)) {
        return LR_FAIL_WITH(err, LR_INVALID, LR_SET_LAYOUT, NULL,
                            "line %zu has %zu cells, but the header on line "
                            "%zu has %zu; mend the row",
                            record->line, record->count, r->layout.header_line,
                            r->width);
    }
    if (r->handler != NULL && r->table->rows == r->piece_rows) {
        LR_TRY(lr_lend_piece(r, err));
    }
    LR_TRY(lr_make_room(r, r->table->rows + 1, err));
    r->totals_line = 0;
    for (size_t j = 0; j < r->width && (j < record->count || cut_short); j++) {
        lr_cell empty = {"", record->cells[record->count - 1].line, false};
        lr_cell cell = j < record->count ? record->cells[j] : empty;
        LR_TRY(lr_take_cell(r, j, cell, err));
    }
    r->table->lines[r->table->rows++] = record->line;
    return LR_OK;
}

static lr_status pass_blanks(lr_reader *r, size_t line, lr_error *err) {
    for (; r->next_line < line && r->width == 1; r->next_line++) {
        lr_cell empty = {"", r->next_line, false};
        LR_TRY(add_row(r, &(lr_record){&empty, 1, 0, empty.line}, err));
    }
    if (r->next_line < line && r->table->first_blank == 0) {
        r->table->first_blank = r->next_line;
    }
    return LR_OK;
}

static lr_status take_row(lr_reader *r, const lr_record *row, lr_error *err) {
    LR_TRY(pass_blanks(r, row->line, err));
    r->next_line = row->cells[row->count - 1].line + 1;
    return add_row(r, row, err);
}

/* Puts each name above its column. */
static lr_status align_header(lr_reader *r, lr_record *header, lr_error *err) {
    if (r->layout.sign && header->filled > 1) {
        header->cells++;
        header->filled--;
    } else if (r->layout.labels) {
        header->filled++;
        lr_cell *cells = lr_new_array(&r->work, header->filled, sizeof *cells);
        LR_TRY(lr_arena_status(&r->work, err));
        cells[0] = (lr_cell){"", header->line, false};
        memcpy(cells + 1, header->cells, (header->filled - 1) * sizeof *cells);
        header->cells = cells;
    }
    header->count = header->filled;
    return LR_OK;
}

static lr_column_draft *possible_index(lr_reader *r) {
    bool labels = *r->drafts[0].column.name == '\0' && r->width > 1;
    lr_column_draft *d = &r->drafts[labels ? 1 : 0];
    const char *const *name = lr_among(lr_index_names, d->column.name);
    return name != NULL && strcmp(*name, d->column.name) == 0 ? d : NULL;
}

static lr_status take_header(lr_reader *r, lr_record header, lr_error *err) {
    r->next_line = header.cells[header.count - 1].line + 1;
    r->layout.header_line = header.line;
    LR_TRY(align_header(r, &header, err));
    r->drafts = lr_new_array(&r->work, header.filled, sizeof(lr_column_draft));
    LR_TRY(lr_arena_status(&r->work, err));
    r->width = header.filled;
    r->piece_rows = r->handler != NULL ? 0x40000 / (r->width + 1) : SIZE_MAX;
    const lr_table_options *o = &r->options;
    LR_TRY(lr_read_header(&header, o->header_line > 0, r->drafts,
                          &r->table->arena, err));
    for (size_t j = 0; j < r->width; j++) {
        const char *name = r->drafts[j].column.name;
        r->drafts[j].keep_text = o->all_text ||
                                 lr_mentions(o->keep_text[0], name) ||
                                 lr_mentions(o->keep_text[1], name);
    }
    r->index = possible_index(r);
    return LR_OK;
}

lr_status lr_take_record(const lr_record *record, void *context,
                         lr_error *err) {
    lr_reader *r = context;
    if (record->filled == 0 && r->width != 1) {
        return LR_OK;
    }
    if (r->drafts == NULL) {
        return take_header(r, *record, err);
    }
    bool held = lr_hold_note(r, record);
    LR_TRY(lr_arena_status(&r->footer.arena, err));
    if (held) {
        return LR_OK;
    }
    for (size_t k = 0; k < r->footer.count; k++) {
        LR_TRY(take_row(r, &r->footer.records[k], err));
    }
    lr_arena_free(&r->footer.arena);
    r->footer = (lr_footer){0};
    return take_row(r, record, err);
}
