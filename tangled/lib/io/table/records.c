/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 838132925. */
#include "records.h"
#include "cells.h"
#include <string.h>

#define GROWTH 4096

static void refuse_quote(lr_splitter *s) {
    if (csv_error(&s->csv) != CSV_EPARSE) {
        s->status = LR_FAIL(s->err, LR_NO_MEMORY, "out of memory");
        return;
    }
    s->status = LR_FAIL(s->err, LR_INVALID,
                        "line %zu, column %zu: a quote is left open or stands "
                        "inside a cell; put quotes around the whole cell, and "
                        "double any within it",
                        s->record.line, s->record.count + 1);
}

static void refuse_length(lr_splitter *s) {
    s->status = LR_FAIL(s->err, LR_INVALID,
                        "line %zu, column %zu: a cell is longer than the limit "
                        "of %d bytes; is a quote left open?",
                        s->record.line, s->record.count + 1,
                        LR_MOST_CELL_BYTES);
}

static void end_cell(void *text, size_t length, void *splitter) {
    lr_splitter *s = splitter;
    if (s->status != LR_OK) {
        return;
    }
    if (length > LR_MOST_CELL_BYTES) {
        refuse_length(s);
        return;
    }
    if (s->record.count == LR_MOST_COLUMNS) {
        s->status = LR_FAIL(s->err, LR_INVALID,
                            "line %zu has more than the limit of %d columns",
                            s->record.line, LR_MOST_COLUMNS);
        return;
    }
    bool fits = s->pooled + length < GROWTH;
    char *copy = fits ? s->pool + s->pooled
                      : lr_new_array(&s->record_text, length + 1, 1);
    s->pooled += fits ? length + 1 : 0;
    s->status = lr_arena_status(&s->record_text, s->err);
    if (copy != NULL) {
        copy[length] = '\0';
        const char *trimmed = lr_trim(memcpy(copy, text, length));
        lr_cell cell = {trimmed, s->line, s->csv.quoted != 0};
        s->record.cells[s->record.count++] = cell;
        s->record.filled = *trimmed ? s->record.count : s->record.filled;
    }
}

static void end_record(int ending, void *splitter) {
    (void)ending;
    lr_splitter *s = splitter;
    if (s->status == LR_OK && (s->record.filled > 0 || s->record.count == 1)) {
        s->status = s->options.handler(&s->record, s->options.context, s->err);
    }
    s->record.count = s->record.filled = s->pooled = 0;
    s->in_record = s->in_quotes = false;
    lr_arena_free(&s->record_text);
}

static void parse(lr_splitter *s, const char *text, size_t length) {
    if (!s->in_record) {
        s->record.line = s->line;
        s->in_record = true;
    }
    size_t parsed = csv_parse(&s->csv, text, length, end_cell, end_record, s);
    if (s->status != LR_OK) {
        return;
    }
    if (parsed < length) {
        refuse_quote(s);
    } else if (csv_get_buffer_size(&s->csv) > LR_MOST_CELL_BYTES + GROWTH) {
        refuse_length(s);
    }
}

static void parse_spaced(lr_splitter *s, const char *text, const char *end) {
    for (size_t n; text < end && s->status == LR_OK; text += n) {
        n = 1;
        if (!s->in_quotes && (*text == ' ' || *text == '\t')) {
            s->spaces += *text == ' ' ? 1 : s->options.separator.spaces;
            continue;
        }
        if (s->spaces > 0 && s->in_record && *text != '\r' && *text != '\n') {
            parse(s, s->spaces >= s->options.separator.spaces ? "\t" : " ", 1);
        }
        s->spaces = 0;
        bool escaped = s->in_quotes && strncmp(text, "\\\"", 2) == 0;
        size_t ordinary = strcspn(text, " \t\r\n\"\\");
        n = escaped ? 2 : (ordinary > 0 ? ordinary : 1);
        s->in_quotes ^= *text == '"';
        parse(s, escaped ? "\"\"" : text, n);
    }
}

/* The parser records that a cell is quoted only when it returns, so it must
 * return before each cell ends. */
static void parse_quoted(lr_splitter *s, const char *text, const char *end) {
    const char stops[] = {'\r', '\n', s->options.separator.delimiter, '\0'};
    for (size_t n; text < end && s->status == LR_OK; text += n) {
        n = text + 1 < end ? 1 + strcspn(text + 1, stops) : 1;
        parse(s, text, n);
    }
}

static void parse_line(lr_splitter *s, const char *text, size_t length) {
    if (s->options.separator.spaces > 0) {
        parse_spaced(s, text, text + length);
    } else if (s->csv.quoted || memchr(text, '"', length) != NULL) {
        parse_quoted(s, text, text + length);
    } else {
        parse(s, text, length);
    }
}

static bool is_taken(lr_splitter *s, lr_offer *offer) {
    bool whole = offer->text[offer->length] != '\0' || s->at_end;
    if (s->options.taker != NULL && !s->in_record && whole) {
        s->status = s->options.taker(offer, s->options.context, s->err);
    }
    return offer->bytes_taken > 0;
}

lr_status lr_split_records(lr_splitter *s, const char *text) {
    while (*text != '\0' && s->status == LR_OK) {
        lr_offer next = {text, strcspn(text, "\r\n"), s->line, 0, 0};
        bool wanted = s->line >= s->options.first_line;
        if (!wanted || !is_taken(s, &next)) {
            bool ended = text[next.length] != '\0';
            bool half_of_crlf = s->after_return && *text == '\n';
            next.bytes_taken = next.length + ended;
            next.lines_taken = ended && !half_of_crlf;
            if (wanted && s->status == LR_OK) {
                parse_line(s, text, next.bytes_taken);
            }
        }
        s->line += next.lines_taken;
        text += next.bytes_taken;
        s->after_return = text[-1] == '\r';
    }
    return s->status;
}

void lr_splitter_open(lr_splitter *s, lr_split_options options, lr_error *err) {
    *s = (lr_splitter){.options = options, .line = 1, .err = err};
    int strictness = options.strict ? CSV_STRICT | CSV_STRICT_FINI : 0;
    csv_init(&s->csv, (unsigned char)(CSV_REPALL_NL | strictness));
    lr_separator by = options.separator;
    csv_set_delim(&s->csv, (unsigned char)(by.spaces ? '\t' : by.delimiter));
    csv_set_blk_size(&s->csv, GROWTH);
    s->record.cells = lr_new_array(&s->arena, LR_MOST_COLUMNS, sizeof(lr_cell));
    s->pool = lr_new_array(&s->arena, GROWTH, 1);
    s->status = lr_arena_status(&s->arena, err);
}

lr_status lr_split_last(lr_splitter *s) {
    if (s->status == LR_OK && csv_fini(&s->csv, end_cell, end_record, s) != 0) {
        refuse_quote(s);
    }
    return s->status;
}

void lr_splitter_close(lr_splitter *s) {
    csv_free(&s->csv);
    lr_arena_free(&s->arena);
    lr_arena_free(&s->record_text);
}
