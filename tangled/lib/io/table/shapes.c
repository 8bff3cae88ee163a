/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 400273942. */
#include "shapes.h"
#include "cells.h"
#include "conventions.h"
#include <string.h>

typedef struct {
    lr_shapes *shapes;
    const lr_table_options *options;
    double label; /* of the latest record */
} sampler;

static void note_names(lr_shapes *s, const lr_record *r,
                       const lr_table_options *o) {
    s->lone_sign = s->separator.spaces > 0 && !r->cells[0].quoted &&
                   lr_among(lr_comment_signs, r->cells[0].text) != NULL;
    for (size_t j = 0; j < r->filled; j++) {
        const char *name = r->cells[j].text;
        s->names_a_column |= *name && (lr_mentions(o->keep_text[0], name) ||
                                       lr_mentions(o->keep_text[1], name));
    }
}

static lr_status note_shape(const lr_record *r, void *context, lr_error *err) {
    (void)err;
    sampler *by = context;
    lr_shapes *s = by->shapes;
    if (r->filled == 0) {
        return LR_OK;
    }
    const lr_dialect dialect = {.verbatim = by->options->all_text};
    const char *first = r->cells[0].text;
    lr_shape shape = {.line = r->line, .cells = r->count, .filled = r->filled};
    shape.quoted = r->cells[0].quoted;
    shape.numbered = *first && first[strspn(first, "0123456789")] == '\0';
    for (size_t j = 0; j < r->filled; j++) {
        lr_reading cell = lr_classify(r->cells[j].text, &dialect);
        shape.words += cell.kind == LR_WORD;
        shape.missing += cell.kind == LR_MISSING && (j > 0 || *first != '\0');
        shape.dates += cell.notation == LR_DATE;
        shape.numbers += cell.kind > LR_WORD && cell.notation != LR_DATE;
    }
    if (s->count == 0) {
        note_names(s, r, by->options);
    }
    double label = lr_read_bare(first, &dialect).value;
    s->counting = s->count == 1 ? label == 0 || label == 1
                                : s->counting && label == by->label + 1;
    by->label = label;
    s->numbers += shape.numbers + shape.dates;
    s->words += shape.words;
    s->of[s->count++] = shape;
    return s->count < LR_SAMPLED_RECORDS ? LR_OK : LR_IO; /* which stops it */
}

static void find_common_widths(lr_shapes *s) {
    size_t most_filled = 0;
    s->cells = s->filled = 1;
    for (const lr_shape *a = s->of; a < s->of + s->count; a++) {
        size_t same_cells = 0, same_filled = 0;
        for (const lr_shape *b = s->of; b < s->of + s->count; b++) {
            same_cells += a->cells > 1 && a->cells == b->cells;
            same_filled += a->filled > 1 && a->filled == b->filled;
        }
        if (same_cells > s->votes) {
            s->votes = same_cells;
            s->cells = a->cells;
        }
        if (same_filled > most_filled) {
            most_filled = same_filled;
            s->filled = a->filled;
        }
    }
}

lr_shapes lr_sample_shapes(lr_excerpt *e, lr_separator separator) {
    lr_shapes s = {.separator = separator};
    sampler by = {&s, e->options, 0.0};
    lr_splitter splitter;
    lr_split_options how = {note_shape, &by, separator,
                            .first_line = e->first_line};
    lr_splitter_open(&splitter, how, NULL);
    if (lr_split_records(&splitter, e->text) == LR_OK &&
        (e->whole || s.count == 0)) {
        lr_split_last(&splitter);
    }
    e->out_of_memory |= splitter.status == LR_NO_MEMORY;
    lr_splitter_close(&splitter);
    find_common_widths(&s);
    return s;
}

/* Spaces cut a title into words, so it may be wider than the table. It may even
 * be as wide, and then only the blank line and the names below give it away. */
static bool is_title(const lr_shapes *s, size_t k) {
    const lr_shape *record = &s->of[k], *next = record + 1;
    if (record->filled < s->filled || s->separator.spaces == 0) {
        return record->filled < s->filled;
    }
    return record->filled > s->cells ||
           (next->line > record->line + 1 && next->words == s->cells &&
            k + 2 < s->count && next[1].numbers > 0);
}

size_t lr_header_of(const lr_shapes *s) {
    size_t k = 0;
    while (k + 1 < s->count && is_title(s, k)) {
        k++;
    }
    const lr_shape *before = &s->of[k > 0 ? k - 1 : 0];
    bool short_of_a_name = s->of[k].numbers > 0 && before->numbers == 0 &&
                           before->dates == 0 && before->filled > 1;
    return k > 0 && short_of_a_name ? k - 1 : k;
}

bool lr_has_row_labels(const lr_shapes *s) {
    const lr_shape *header = &s->of[0], *row = &s->of[1];
    bool spaced = s->separator.delimiter == ' ';
    if (s->count < 2 || row->cells != header->cells + 1) {
        return false;
    }
    if (!header->quoted || !row->quoted) {
        return spaced && header->filled > 1 && s->counting;
    }
    bool named = row->numbers > 0 && (spaced || s->separator.delimiter == '\t');
    return (header->filled > 1 || spaced) && (row->numbered || named);
}
