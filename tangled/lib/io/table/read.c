/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1906366947. */
#include "categories.h"
#include "decode.h"
#include "reader.h"
#include <stdlib.h>
#include <string.h>

/* Settles the layout and the dialect from the first block. */
static lr_status settle_layout(lr_reader *r, const char *text, bool whole,
                               lr_error *err) {
    const lr_table_options *o = &r->options;
    LR_TRY(lr_find_layout(text, whole, o, &r->layout, err));
    bool commas = r->layout.separator.delimiter == ',';
    r->dialect = (lr_dialect){o->decimal, commas, .verbatim = o->all_text};
    if (o->missing_marks != NULL) {
        lr_set_marks(&r->dialect, o->missing_marks, &r->work);
    }
    if (o->header_line == 0 && r->layout.header_line > r->layout.top) {
        LR_NOTE(&r->table->notes, &r->table->arena,
                "the header is on line %zu; the lines above it were left out",
                r->layout.header_line);
    }
    return lr_arena_status(&r->work, err);
}

static lr_status not_text(const lr_decoder *d, size_t line, lr_error *err) {
    return LR_FAIL_WITH(err, LR_INVALID, LR_SET_ENCODING, NULL,
                        "line %zu is not %.60s text; save a workbook or other "
                        "binary file as CSV",
                        line, d->encoding);
}

static lr_status take_lines(lr_offer *o, void *reader, lr_error *err) {
    LR_TRY(lr_take_plain_rows(reader, o, err));
    if (o->bytes_taken == 0 &&
        lr_hold_quotation(reader, o->text, o->length, o->line)) {
        o->lines_taken = o->text[o->length] != '\0';
        o->bytes_taken = o->length + o->lines_taken;
    }
    return LR_OK;
}

static lr_status read_records(lr_reader *r, lr_decoder *d, lr_error *err) {
    LR_TRY(lr_decode_block(d, err));
    const char *text = d->now.text;
    text += strncmp(text, "\357\273\277", 3) == 0 ? 3 : 0;
    LR_TRY(settle_layout(r, text, d->now.last, err));
    lr_splitter s;
    lr_split_options how = {lr_take_record, r, r->layout.separator, true,
                            r->layout.header_line, take_lines};
    lr_splitter_open(&s, how, err);
    lr_status status = LR_OK;
    for (; status == LR_OK && !d->now.garbled; text = d->now.text) {
        s.at_end = d->now.last;
        r->batch.count = 0;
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

/* With a handler, the table is left with the last piece. */
static lr_status read_all(FILE *file, lr_table_options options, lr_table *table,
                          lr_piece_handler *handler, void *context,
                          lr_error *err) {
    *table = (lr_table){.check_category = lr_check_category};
    lr_arena brief = {0};
    lr_reader r = {table, options, .handler = handler, .context = context};
    r.vocabulary.text = handler != NULL ? &brief : &table->arena;
    lr_decoder d;
    const char *encoding = options.encoding;
    lr_status status = lr_decoder_open(&d, file, encoding, &r.work, err);
    if (status == LR_OK) {
        status = read_records(&r, &d, err);
        lr_decoder_close(&d);
    }
    status = status == LR_OK ? lr_finish_table(&r, err) : status;
    status = status == LR_OK && handler ? handler(table, context, err) : status;
    lr_arena_free(&brief);
    for (size_t j = 0; j < r.width; j++) {
        lr_free_column(&r.drafts[j].column);
        free(r.drafts[j].unsettled);
    }
    lr_arena_free(&r.batch.arena);
    lr_arena_free(&r.vocabulary.arena);
    lr_arena_free(&r.footer.arena);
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

void lr_table_free(lr_table *table) {
    for (size_t j = 0; j < table->count; j++) {
        lr_free_column(&table->columns[j]);
    }
    free(table->lines);
    lr_arena_free(&table->arena);
    *table = (lr_table){0};
}
