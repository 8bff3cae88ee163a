/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 935985111. */
#ifndef LINREG_IO_TABLE_READER_H
#define LINREG_IO_TABLE_READER_H
#include "batch.h"
#include "column.h"
#include "layout.h"

#define LR_MOST_FOOTER_LINES 1000

/* The records that may be notes below the table. */
typedef struct {
    lr_record *records;
    size_t count;
    lr_arena arena;
} lr_footer;

typedef struct {
    lr_table *table;
    lr_table_options options;
    lr_layout layout;
    lr_dialect dialect;
    lr_column_draft *drafts;
    size_t width, capacity;
    size_t next_line;   /* the one after the latest record */
    size_t totals_line; /* the latest row's line, if it is labelled a total */
    lr_footer footer;
    lr_batch batch;
    lr_vocabulary vocabulary;
    lr_arena work;

    lr_column_draft *index; /* the first column, while it may count the rows */
    size_t indexed;         /* the rows that it has counted */
    double first_index;     /* 0 or 1 */

    lr_piece_handler *handler; /* or NULL, to keep every row */
    void *context;
    size_t piece_rows;
} lr_reader;

/* Empty cells at the end do not make a record too wide. */
static inline bool lr_has_width(const lr_record *record, size_t width) {
    return record->filled <= width && record->count >= width;
}

/* Takes the header, and then each row. Its context is the reader. */
lr_record_handler lr_take_record;

/* Lets the table and every column hold this many rows. */
lr_status lr_make_room(lr_reader *r, size_t rows, lr_error *err);

/* Puts a cell in column j of the next row. */
lr_status lr_take_cell(lr_reader *r, size_t j, lr_cell cell, lr_error *err);

/* Takes as many lines as it can by the fast path, which may be none. */
lr_status lr_take_plain_rows(lr_reader *r, lr_offer *offer, lr_error *err);

/* Each says whether it has taken what it was offered. A quotation is a line of
 * prose, whose quotes the parser would refuse. */
bool lr_hold_note(lr_reader *r, const lr_record *record);
bool lr_hold_quotation(lr_reader *r, const char *text, size_t length,
                       size_t line);

/* Lends the rows so far to the handler, and then forgets them. */
lr_status lr_lend_piece(lr_reader *r, lr_error *err);

/* Moves the drafts into the table. */
lr_status lr_finish_table(lr_reader *r, lr_error *err);

#endif
