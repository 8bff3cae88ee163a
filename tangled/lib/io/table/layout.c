/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3903568499. */
#include "layout.h"
#include "cells.h"
#include "conventions.h"
#include "shapes.h"
#include <string.h>

/* The last line of the comments at the top; or 0 if there are none, or if there
 * is nothing else. */
static size_t last_comment(const char *text, size_t top) {
    for (size_t line = 1, last = 0; *text != '\0'; line++) {
        text += strspn(text, " \t");
        if (lr_starts_comment(text)) {
            last = line;
        } else if (line >= top && strchr("\r\n", *text) == NULL) {
            return last;
        }
        text += strcspn(text, "\r\n");
        text += strncmp(text, "\r\n", 2) == 0 ? 2 : *text != '\0';
    }
    return 0;
}

static void try_separator(lr_excerpt *e, lr_separator by, lr_shapes *best) {
    lr_shapes s = lr_sample_shapes(e, by);
    if (s.votes > best->votes || best->separator.delimiter == 0) {
        *best = s;
    }
}

/* Cells may hold single spaces; or two spaces may hold an empty cell. */
static lr_shapes split_at_spaces(lr_excerpt *e) {
    lr_shapes best = {0};
    try_separator(e, (lr_separator){' ', 1}, &best);
    try_separator(e, (lr_separator){' ', 2}, &best);
    try_separator(e, (lr_separator){' ', 0}, &best);
    return best;
}

static bool spaces_win(const lr_shapes *spaced, const lr_shapes *rival) {
    bool labels = lr_has_row_labels(spaced);
    size_t k = lr_header_of(spaced), votes = spaced->votes + (labels ? 1 : 0);
    if (votes == 0 || rival->names_a_column ||
        (k > 0 && spaced->of[k].numbers > 0 && !labels)) {
        return false;
    }
    size_t margin = (spaced->count + 1) / 2;
    bool more_numbers = spaced->numbers >= rival->numbers + margin;
    size_t against = rival->votes + (lr_has_row_labels(rival) ? 1 : 0);
    if (votes <= against) {
        return votes == against && rival->numbers == 0 && more_numbers;
    }
    return more_numbers || spaced->words + margin <= rival->words ||
           spaced->names_a_column || spaced->of[0].quoted;
}

static lr_shapes split_best(lr_excerpt *e, char given) {
    if (given != 0) {
        return given == ' ' ? split_at_spaces(e)
                            : lr_sample_shapes(e, (lr_separator){given, 0});
    }
    lr_shapes best = {0};
    for (const char *c = lr_delimiters; *c != '\0'; c++) {
        try_separator(e, (lr_separator){*c, 0}, &best);
    }
    if (best.votes == 0) {
        best = lr_sample_shapes(e, (lr_separator){',', 0});
    }
    if (e->options->all_text ||
        (best.votes == best.count && best.numbers > 0)) {
        return best;
    }
    lr_shapes spaced = split_at_spaces(e);
    return spaces_win(&spaced, &best) ? spaced : best;
}

static bool heads(const lr_shapes *comment, const lr_shapes *below) {
    size_t sign = comment->lone_sign ? 1 : 0;
    const lr_shape *next = &below->of[0];
    bool is_data = next->words == 0 || next->filled < below->filled ||
                   next->numbers + next->dates + next->missing > 0 ||
                   (below->numbers == 0 && !below->names_a_column);
    size_t width = comment->of[0].filled - sign;
    return comment->count > 0 && is_data && width >= below->filled &&
           width <= below->cells;
}

/* Makes the comment on this line the header, if it is one. */
static bool try_comment(lr_excerpt *e, size_t line, const lr_shapes *below,
                        lr_layout *layout) {
    e->first_line = line;
    lr_shapes comment = lr_sample_shapes(e, below->separator);
    if (!heads(&comment, below)) {
        return false;
    }
    *layout = (lr_layout){below->separator, layout->top, line,
                          .sign = comment.lone_sign};
    return true;
}

static void try_comments(lr_excerpt *e, size_t line, const lr_shapes *below,
                         lr_layout *layout) {
    if (!try_comment(e, line, below, layout) && below->separator.spaces == 1) {
        e->first_line = line + 1;
        lr_shapes wide = lr_sample_shapes(e, (lr_separator){' ', 2});
        if (wide.votes == below->votes && wide.cells == below->cells) {
            try_comment(e, line, &wide, layout);
        }
    }
}

lr_status lr_find_layout(const char *text, bool whole,
                         const lr_table_options *options, lr_layout *layout,
                         lr_error *err) {
    bool named = strncmp(text, "sep=", 4) == 0 && strcspn(text, "\r\n") == 5;
    size_t top = named ? 2 : 1, given = options->header_line;
    size_t comment = given || options->all_text ? 0 : last_comment(text, top);
    size_t below = comment > 0 ? comment + 1 : top;
    lr_excerpt e = {text, whole, given > 0 ? given : below, options, false};
    char delimiter = options->delimiter;
    lr_shapes s = split_best(&e, (char)(named && !delimiter ? text[4]
                                                            : delimiter));
    bool labels = lr_has_row_labels(&s);
    *layout = (lr_layout){s.separator, top, given, labels, false};
    if (given > 0) {
        layout->sign = s.lone_sign && s.of[0].cells == s.of[1].cells + 1;
    } else {
        size_t k = labels ? 0 : lr_header_of(&s);
        layout->header_line = s.count > 0 ? s.of[k].line : 1;
    }
    if (comment > 0) {
        try_comments(&e, comment, &s, layout);
    }
    if (e.out_of_memory) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    return LR_OK;
}
