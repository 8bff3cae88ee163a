/* Tangled from chapters/A3-table.nw; edit that file. Checksum 4275542350. */
#ifndef LINREG_READER_H
#define LINREG_READER_H
#include "column.h"
#include "layout.h"

typedef struct {
    lr_table *table;
    lr_table_options options;
    lr_layout layout;
    bool header_given;
    lr_draft *drafts;
    size_t width, capacity;
    size_t next_line;   /* the one after the latest record */
    size_t totals_line; /* the latest row's line, if it is labelled a total */
    lr_arena work, *words;

    lr_piece_handler *handler; /* or NULL, to keep every row */
    void *context;
    size_t piece_rows;
} lr_reader;

lr_line_taker lr_take_numbers;

/* Lends the rows so far to the handler, and then forgets them. */
lr_status lr_lend_piece(lr_reader *r, lr_error *err);

#endif
