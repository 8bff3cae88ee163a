/* Tangled from chapters/A3-table.nw; edit that file. Checksum 2417351804. */
#include "decode.h"
#include "header.h"
#include "reader.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool says_total(const char *text) {
    return *text > '9' &&
           (lr_same_letters(text, "total") || lr_same_letters(text, "totals") ||
            lr_same_letters(text, "grand total") ||
            lr_same_letters(text, "sum"));
}

static lr_status count_row(lr_reader *r, size_t line, lr_error *err) {
    lr_table *t = r->table;
    if (t->rows == r->capacity) {
        r->capacity = r->drafts[0].capacity;
        size_t *lines = realloc(t->lines, r->capacity * sizeof *lines);
        if (lines == NULL) {
            return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
        }
        t->lines = lines;
    }
    t->lines[t->rows++] = line;
    return LR_OK;
}

static lr_status add_row(lr_reader *r, const lr_record *record, lr_error *err) {
    if (record->filled > r->width || record->count < r->width) {
        return LR_FAIL(err, LR_INVALID,
                       "line %zu has %zu cells, but the header on line %zu has "
                       "%zu; mend the row, or give --delimiter or --skip",
                       record->line, record->count, r->options.header_line,
                       r->width);
    }
    if (r->handler != NULL && r->table->rows == r->piece_rows) {
        LR_TRY(lr_lend_piece(r, err));
    }
    r->totals_line = 0;
    for (size_t j = 0; j < r->width && j < record->count; j++) {
        lr_cell cell = record->cells[j];
        r->totals_line = says_total(cell.text) ? cell.line : r->totals_line;
        LR_TRY(lr_draft_append(&r->drafts[j], r->table->rows, cell,
                               r->options.decimal, r->words, &r->table->arena,
                               err));
    }
    return count_row(r, record->line, err);
}

static lr_status pass_blanks(lr_reader *r, size_t line, lr_error *err) {
    for (; r->next_line < line && r->width == 1; r->next_line++) {
        lr_cell gap = {"", r->next_line};
        LR_TRY(add_row(r, &(lr_record){&gap, 1, 0, gap.line}, err));
    }
    if (r->next_line < line && r->table->first_blank == 0) {
        r->table->first_blank = r->next_line;
    }
    return LR_OK;
}

static lr_status take(const lr_record *record, void *context, lr_error *err) {
    lr_reader *r = context;
    if (record->filled == 0 && r->width != 1) {
        return LR_OK;
    }
    LR_TRY(r->drafts != NULL ? pass_blanks(r, record->line, err) : LR_OK);
    r->next_line = record->cells[record->count - 1].line + 1;
    if (r->drafts != NULL) {
        return add_row(r, record, err);
    }
    lr_record shifted = {NULL, record->count + 1, record->filled + 1,
                         record->line};
    if (r->layout.labels) {
        shifted.cells = lr_new_array(&r->work, shifted.count, sizeof(lr_cell));
        LR_TRY(lr_arena_status(&r->work, err));
        shifted.cells[0] = (lr_cell){"", record->line};
        memcpy(shifted.cells + 1, record->cells,
               record->count * sizeof(lr_cell));
        record = &shifted;
    }
    r->drafts = lr_new_array(&r->work, record->filled, sizeof(lr_draft));
    LR_TRY(lr_arena_status(&r->work, err));
    r->width = record->filled;
    r->piece_rows = r->handler != NULL ? 0x40000 / (r->width + 1) : SIZE_MAX;
    r->options.header_line = record->line;
    LR_TRY(lr_read_header(record, r->header_given, r->drafts, &r->table->arena,
                          err));
    for (size_t j = 0; j < r->width; j++) {
        lr_draft *d = &r->drafts[j];
        d->all_text = r->options.all_text;
        d->keep_text = d->all_text ||
                       lr_mentions(r->options.keep_text[0], d->column.name) ||
                       lr_mentions(r->options.keep_text[1], d->column.name);
    }
    return LR_OK;
}

/* Settles the options from the first block. */
static lr_status settle_layout(lr_reader *r, const char *text, bool whole,
                               lr_error *err) {
    lr_table_options *o = &r->options;
    LR_TRY(lr_find_layout(text, whole, o, &r->layout, err));
    if (o->decimal == 0 && o->delimiter == ',') {
        o->decimal = '.';
    }
    if (!r->header_given && o->header_line > r->layout.top) {
        LR_NOTE(&r->table->notes, &r->table->arena,
                "the header is on line %zu; the lines above it were left out",
                o->header_line);
    }
    return LR_OK;
}

static lr_status not_text(const lr_decoder *d, size_t line, lr_error *err) {
    return LR_FAIL(err, LR_INVALID,
                   "line %zu is not %.60s text; save a workbook or other "
                   "binary file as CSV, or name the file's encoding, as in "
                   "--encoding windows-1252 or --encoding utf-16",
                   line, d->encoding);
}

static lr_status read_records(lr_reader *r, lr_decoder *d, lr_error *err) {
    LR_TRY(lr_decode_block(d, err));
    const char *text = d->now.text;
    text += strncmp(text, "\357\273\277", 3) == 0 ? 3 : 0;
    LR_TRY(settle_layout(r, text, d->now.last, err));
    lr_splitter s;
    lr_split_options how = {take, r, r->options.delimiter, true,
                            r->options.header_line, lr_take_numbers};
    lr_splitter_open(&s, how, err);
    lr_status status = LR_OK;
    for (; status == LR_OK && !d->now.garbled; text = d->now.text) {
        status = lr_split_records(&s, text);
        if (status != LR_OK || d->now.last) {
            status = lr_split_last(&s);
            break;
        }
        status = lr_decode_block(d, err);
    }
    if (d->now.garbled) {
        s.options.first_line = (size_t)-1; /* only count the lines */
        lr_split_records(&s, text);
        status = not_text(d, s.line, err);
    }
    lr_splitter_close(&s);
    return status;
}

static lr_habits habits_of(const lr_reader *r) {
    lr_habits file = {.semicolons = r->options.delimiter == ';'};
    for (size_t j = 0; j < r->width; j++) {
        const lr_draft *d = &r->drafts[j];
        file.points |= d->words == 0 && d->first[LR_POINT].text != NULL;
        file.commas |= d->words == 0 && d->first[LR_COMMA].text != NULL;
    }
    return file;
}

static lr_status drop_unnamed(lr_reader *r, size_t j, lr_error *err) {
    if (r->drafts[j].words + r->drafts[j].numbers == 0) {
        return LR_OK;
    }
    if (j > 0) {
        return LR_FAIL(err, LR_INVALID,
                       "line %zu, column %zu has no name; give it one, or "
                       "choose another header with --skip",
                       r->options.header_line, j + 1);
    }
    lr_add_note(&r->table->notes, &r->table->arena,
                "the first column has no name; it was taken for row labels "
                "and left out");
    return LR_OK;
}

static lr_status finish(lr_reader *r, lr_error *err) {
    lr_table *t = r->table;
    if (t->rows == 0) {
        return LR_FAIL(err, LR_INVALID, "there are no rows of data");
    }
    if (r->totals_line > 0 && !r->options.all_text) {
        return LR_FAIL(err, LR_INVALID,
                       "line %zu looks like a row of totals; delete it",
                       r->totals_line);
    }
    t->columns = lr_new_array(&t->arena, r->width, sizeof *t->columns);
    LR_TRY(lr_arena_status(&t->arena, err));
    lr_habits file = habits_of(r);
    for (size_t j = 0; j < r->width; j++) {
        lr_draft *d = &r->drafts[j];
        if (*d->column.name == '\0') {
            LR_TRY(drop_unnamed(r, j, err));
        } else {
            lr_judge_column(d, j + 1, file, &t->arena);
            t->columns[t->count++] = d->column;
            d->column = (lr_table_column){0};
        }
    }
    return lr_arena_status(&t->arena, err);
}

/* With a handler, the table is left with the last piece. */
static lr_status read_all(FILE *file, lr_table_options options, lr_table *table,
                          lr_piece_handler *handler, void *context,
                          lr_error *err) {
    *table = (lr_table){0};
    lr_arena brief = {0};
    lr_reader r = {table, options, .handler = handler, .context = context};
    r.words = handler != NULL ? &brief : &table->arena;
    r.header_given = options.header_line > 0;
    lr_decoder d;
    const char *encoding = options.encoding;
    lr_status status = lr_decoder_open(&d, file, encoding, &r.work, err);
    if (status == LR_OK) {
        status = read_records(&r, &d, err);
        lr_decoder_close(&d);
    }
    status = status == LR_OK ? finish(&r, err) : status;
    status = status == LR_OK && handler ? handler(table, context, err) : status;
    lr_arena_free(&brief);
    for (size_t j = 0; j < r.width; j++) {
        lr_free_column(&r.drafts[j].column);
    }
    lr_arena_free(&r.work);
    if (status != LR_OK || handler != NULL) {
        lr_table_free(table);
    }
    return status;
}

lr_status lr_read_table(FILE *file, lr_table_options options, lr_table *table,
                        lr_error *err) {
    return read_all(file, options, table, NULL, NULL, err);
}

lr_status lr_scan_table(FILE *file, lr_table_options options,
                        lr_piece_handler *handler, void *context,
                        lr_error *err) {
    lr_table table;
    return read_all(file, options, &table, handler, context, err);
}
