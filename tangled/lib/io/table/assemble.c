/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 266867182. */
#include "reader.h"
#include <string.h>

/* Follows the first column through the rows that are in the table now. */
static void follow_index(lr_reader *r) {
    for (size_t i = 0; i < r->table->rows && r->index != NULL; i++) {
        double value = r->index->column.values[i];
        r->first_index = r->indexed == 0 ? value != 0 : r->first_index;
        if (value != r->first_index + (double)r->indexed++) {
            r->index = NULL;
        }
    }
}

static lr_habits habits_of(const lr_reader *r) {
    lr_habits file = {.delimiter = r->layout.separator.delimiter};
    file.verbatim = r->dialect.verbatim;
    for (size_t j = 0; j < r->width; j++) {
        const lr_column_draft *d = &r->drafts[j];
        file.points |= d->words == 0 && d->first[LR_POINT].text != NULL;
        file.commas |= d->words == 0 && d->first[LR_COMMA].text != NULL;
        file.bare_numbers |= d->words == 0 && d->bare_numbers;
    }
    return file;
}

static void forget_rows(lr_reader *r) {
    size_t rows = r->table->rows;
    for (lr_column_draft *d = r->drafts; d < r->drafts + r->width; d++) {
        if (d->column.words != NULL) {
            memset(d->column.words, 0, rows * sizeof *d->column.words);
        }
        if (d->unsettled != NULL) {
            memset(d->unsettled, 0, rows);
        }
        d->lent_until = r->table->lines[rows - 1];
    }
    lr_forget_words(&r->vocabulary);
    r->table->rows = r->batch.count = 0;
}

lr_status lr_lend_piece(lr_reader *r, lr_error *err) {
    lr_table piece = {.rows = r->table->rows, .lines = r->table->lines};
    piece.check_category = r->table->check_category;
    lr_arena *brief = r->vocabulary.text;
    piece.columns = lr_new_array(brief, r->width, sizeof *piece.columns);
    lr_habits file = habits_of(r);
    follow_index(r);
    for (size_t j = 0; j < r->width && piece.columns != NULL; j++) {
        lr_column_draft d = r->drafts[j];
        lr_settle_marks(&d, &piece, file, &r->options, brief);
        lr_respell_logicals(&d, piece.rows, &r->options);
        d.column.dates = d.count_in[LR_DATE] > 0;
        if (d.words > 0) {
            lr_infer_type(&d, piece.rows, j + 1, file, brief);
        }
        if (*d.column.name != '\0') {
            piece.columns[piece.count++] = d.column;
        }
    }
    LR_TRY(lr_arena_status(brief, err));
    LR_TRY(r->handler(&piece, r->context, err));
    forget_rows(r);
    return LR_OK;
}

static lr_status drop_unnamed(lr_reader *r, size_t j, lr_error *err) {
    if (r->drafts[j].words + r->drafts[j].numbers == 0) {
        return LR_OK;
    }
    if (j > 0) {
        return LR_FAIL_WITH(err, LR_INVALID, LR_SET_HEADER, NULL,
                            "line %zu, column %zu has no name; give it one",
                            r->layout.header_line, j + 1);
    }
    lr_add_note(&r->table->notes, &r->table->arena,
                "the first column has no name; it was taken for row labels "
                "and left out");
    return LR_OK;
}

lr_status lr_finish_table(lr_reader *r, lr_error *err) {
    lr_table *t = r->table;
    if (t->rows == 0) {
        return LR_FAIL(err, LR_INVALID, "there are no rows of data");
    }
    if (r->totals_line > 0 && !r->options.all_text) {
        return LR_FAIL(err, LR_INVALID,
                       "line %zu looks like a row of totals; delete it",
                       r->totals_line);
    }
    LR_TRY(lr_arena_status(&r->footer.arena, err));
    if (r->footer.count > 0) {
        LR_NOTE(&t->notes, &t->arena,
                "the notes below the table, from line %zu, were left out",
                r->footer.records[0].line);
    }
    t->columns = lr_new_array(&t->arena, r->width, sizeof *t->columns);
    LR_TRY(lr_arena_status(&t->arena, err));
    lr_habits file = habits_of(r);
    follow_index(r);
    for (size_t j = 0; j < r->width; j++) {
        lr_column_draft *d = &r->drafts[j];
        if (*d->column.name == '\0' && (j > 0 || !r->options.keep_labels)) {
            LR_TRY(drop_unnamed(r, j, err));
            continue;
        }
        lr_settle_marks(d, t, file, &r->options, &t->arena);
        lr_respell_logicals(d, t->rows, &r->options);
        lr_infer_type(d, t->rows, j + 1, file, &t->arena);
        d->column.counts_rows = d == r->index && r->indexed > 2;
        t->columns[t->count++] = d->column;
        d->column = (lr_table_column){0};
    }
    return lr_arena_status(&t->arena, err);
}
