/* Tangled from chapters/A3-table.nw; edit that file. Checksum 3187386362. */
#include "layout.h"
#include "cells.h"
#include "records.h"
#include <math.h>
#include <string.h>

#define SAMPLE 200

typedef struct {
    size_t count, cells[SAMPLE], filled[SAMPLE], line[SAMPLE];
    bool numeric[SAMPLE];
} sample;

static lr_status note_shape(const lr_record *r, void *context, lr_error *err) {
    (void)err;
    sample *s = context;
    for (size_t j = 0; j < r->filled; j++) {
        double value;
        lr_classify(r->cells[j].text, 0, &value);
        s->numeric[s->count] = s->numeric[s->count] || !isnan(value);
    }
    s->cells[s->count] = r->count;
    s->filled[s->count] = r->filled;
    s->line[s->count++] = r->line;
    return s->count < SAMPLE ? LR_OK : LR_IO; /* any failure stops the split */
}

/* A fault only shortens the sample. The real reading will report it. */
static sample take_sample(const char *text, bool whole, char delimiter,
                          size_t first_line) {
    sample s = {0};
    lr_splitter splitter;
    lr_split_options how = {note_shape, &s, delimiter, false, first_line};
    lr_splitter_open(&splitter, how, NULL);
    if (lr_split_records(&splitter, text) == LR_OK && (whole || s.count == 0)) {
        lr_split_last(&splitter);
    }
    lr_splitter_close(&splitter);
    return s;
}

/* The most common width above 1, or else 1. */
static size_t most_common(const size_t *widths, size_t count, size_t *votes) {
    size_t best = 1, most = 0;
    for (size_t k = 0; k < count; k++) {
        size_t same = 0;
        for (size_t i = 0; i < count && widths[k] > 1; i++) {
            same += widths[i] == widths[k] ? 1 : 0;
        }
        best = same > most ? widths[k] : best;
        most = same > most ? same : most;
    }
    if (votes != NULL) {
        *votes = most;
    }
    return best;
}

static size_t header_line_of(const sample *s) {
    size_t width = most_common(s->filled, s->count, NULL), k = 0;
    while (k + 1 < s->count && s->filled[k] < width) {
        k++;
    }
    if (k > 0 && s->numeric[k] && !s->numeric[k - 1] && s->filled[k - 1] > 1) {
        k--;
    }
    return s->count > 0 ? s->line[k] : 1;
}

static char likeliest_delimiter(const char *text, bool whole, size_t from) {
    char best = ',';
    size_t most = 0, votes;
    for (const char *c = "\t;|,"; *c != '\0'; c++) {
        sample s = take_sample(text, whole, *c, from);
        most_common(s.cells, s.count, &votes);
        if (votes > most) {
            best = *c;
            most = votes;
        }
    }
    return best;
}

size_t lr_find_layout(const char *text, bool whole, lr_table_options *options) {
    bool named = strncmp(text, "sep=", 4) == 0 && strcspn(text, "\r\n") == 5;
    size_t top = named ? 2 : 1;
    size_t from = options->header_line > 0 ? options->header_line : top;
    if (options->delimiter == 0 && named) {
        options->delimiter = text[4];
    } else if (options->delimiter == 0) {
        options->delimiter = likeliest_delimiter(text, whole, from);
    }
    if (options->header_line == 0) {
        sample s = take_sample(text, whole, options->delimiter, from);
        options->header_line = header_line_of(&s);
    }
    return top;
}
