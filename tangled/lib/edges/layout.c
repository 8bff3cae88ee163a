/* Tangled from chapters/A3-table.nw; edit that file. Checksum 3062325646. */
#include "layout.h"
#include "cells.h"
#include "records.h"
#include <math.h>
#include <string.h>

#define SAMPLE 200

typedef struct {
    size_t count, cells[SAMPLE], filled[SAMPLE], line[SAMPLE];
    bool numeric[SAMPLE], starved;
} sample;

static lr_status note_shape(const lr_record *r, void *context, lr_error *err) {
    (void)err;
    sample *s = context;
    if (r->filled == 0) {
        return LR_OK;
    }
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
    lr_split_options how = {note_shape, &s, delimiter, false, first_line, NULL};
    lr_splitter_open(&splitter, how, NULL);
    if (lr_split_records(&splitter, text) == LR_OK && (whole || s.count == 0)) {
        lr_split_last(&splitter);
    }
    s.starved = splitter.status == LR_NO_MEMORY;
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

/* 0 if memory ran out. */
static char likeliest_delimiter(const char *text, bool whole, size_t from) {
    char best = ',';
    size_t most = 0, votes;
    for (const char *c = "\t;|,"; *c != '\0'; c++) {
        sample s = take_sample(text, whole, *c, from);
        if (s.starved) {
            return 0;
        }
        most_common(s.cells, s.count, &votes);
        if (votes > most) {
            best = *c;
            most = votes;
        }
    }
    return best;
}

static bool has_r_labels(const char *text, const sample *s) {
    const char *row = text + strcspn(text, "\r\n");
    row += strspn(row, "\r\n");
    size_t digits = *row == '"' ? strspn(row + 1, "0123456789") : 0;
    return s->count > 1 && s->cells[1] == s->cells[0] + 1 && *text == '"' &&
           s->filled[0] > 1 && digits > 0 && row[digits + 1] == '"';
}

lr_status lr_find_layout(const char *text, bool whole,
                         lr_table_options *options, lr_layout *layout,
                         lr_error *err) {
    bool named = strncmp(text, "sep=", 4) == 0 && strcspn(text, "\r\n") == 5;
    size_t top = named ? 2 : 1;
    size_t from = options->header_line > 0 ? options->header_line : top;
    if (options->delimiter == 0 && named) {
        options->delimiter = text[4];
    } else if (options->delimiter == 0) {
        options->delimiter = likeliest_delimiter(text, whole, from);
    }
    sample s = take_sample(text, whole, options->delimiter, from);
    if (s.starved || options->delimiter == 0) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    *layout = (lr_layout){top, from == 1 && has_r_labels(text, &s)};
    if (options->header_line == 0) {
        options->header_line = layout->labels ? 1 : header_line_of(&s);
    }
    return LR_OK;
}
