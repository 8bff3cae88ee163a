/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3657397387. */
#include "conventions.h"
#include "reader.h"
#include <string.h>

/* How a record agrees with the columns above it. */
typedef struct {
    size_t numeric_columns, words;
    size_t numbers; /* or marks for missing ones, in numeric columns */
    size_t clashes; /* words in numeric columns */
    size_t spaces;  /* in the first cell */
    bool labelled;  /* it starts with a label, or with prose for a number */
} comparison;

/* Like a comment, a heading, or "Source: ...". */
static bool is_labelled(const char *text) {
    const char *colon = strchr(text, ':');
    return lr_starts_comment(text) || lr_among(lr_note_headings, text) ||
           (colon && colon > text && (colon[1] == ' ' || colon[1] == '\0'));
}

static comparison compare(const lr_reader *r, const lr_record *record) {
    comparison c = {0};
    for (size_t j = 0; j < r->width; j++) {
        bool numeric = r->drafts[j].numbers > r->drafts[j].words;
        const char *text = j < record->filled ? record->cells[j].text : "";
        lr_cell_class kind = lr_classify(text, &r->dialect).kind;
        c.numeric_columns += numeric;
        c.words += kind == LR_WORD;
        c.numbers += numeric && kind != LR_WORD && *text != '\0';
        c.clashes += numeric && kind == LR_WORD;
    }
    const char *first = record->cells[0].text;
    for (const char *at = first; *at != '\0'; at++) {
        c.spaces += *at == ' ';
    }
    c.labelled = is_labelled(first) ||
                 (c.spaces >= 2 && r->drafts[0].numbers > r->drafts[0].words &&
                  lr_classify(first, &r->dialect).kind == LR_WORD);
    return c;
}

static bool is_note(const lr_reader *r, const lr_record *record) {
    comparison c = compare(r, record);
    bool fits = c.clashes == 0 && lr_has_width(record, r->width);
    if (c.words == 0 || (fits && c.numbers > 0)) {
        return false;
    }
    if (c.numbers > 0) {
        return c.labelled || (c.clashes >= 2 && c.clashes > c.numbers) ||
               (c.clashes > 0 && r->footer.count > 0);
    }
    if (!fits) {
        return c.labelled || c.spaces > 0 || r->width > 1;
    }
    bool lacks_cells = c.numeric_columns > 0 || record->filled < r->width;
    return lacks_cells && (c.labelled || r->footer.count > 0 ||
                           (record->filled == 1 && c.spaces >= 2));
}

static bool could_be_note(const lr_reader *r, size_t line, const char *text) {
    return r->table->rows > 0 && !r->dialect.verbatim &&
           r->footer.count < LR_MOST_FOOTER_LINES &&
           (r->footer.count > 0 || line > r->next_line ||
            lr_starts_comment(text));
}

static void hold(lr_footer *f, lr_record record) {
    if (f->records == NULL) {
        f->records =
            lr_new_array(&f->arena, LR_MOST_FOOTER_LINES, sizeof record);
    }
    lr_cell *cells = lr_new_array(&f->arena, record.count, sizeof *cells);
    for (size_t j = 0; j < record.count && !f->arena.failed; j++) {
        cells[j] = record.cells[j];
        cells[j].text = lr_new_text(&f->arena, "%s", cells[j].text);
    }
    record.cells = cells;
    if (!f->arena.failed) {
        f->records[f->count++] = record;
    }
}

bool lr_hold_note(lr_reader *r, const lr_record *record) {
    bool note = could_be_note(r, record->line, record->cells[0].text) &&
                is_note(r, record);
    if (note) {
        hold(&r->footer, *record);
    }
    return note;
}

bool lr_hold_quotation(lr_reader *r, const char *text, size_t length,
                       size_t line) {
    const char *quote = memchr(text, '"', length);
    if (quote == NULL || quote == text || quote[-1] != ' ' || r->width == 1 ||
        length > LR_MOST_CELL_BYTES || !could_be_note(r, line, text)) {
        return false;
    }
    lr_arena work = {0};
    char *whole = lr_new_text(&work, "%.*s", (int)length, text);
    const char *cut = memchr(text, r->layout.separator.delimiter, length);
    bool prose = whole != NULL && whole[strspn(whole, " ")] != '"' &&
                 (cut == NULL || (cut > quote && is_labelled(whole)));
    if (prose) {
        lr_cell cell = {whole, line, false};
        hold(&r->footer, (lr_record){&cell, 1, 1, line});
    }
    r->footer.arena.failed |= work.failed;
    lr_arena_free(&work);
    return prose;
}
