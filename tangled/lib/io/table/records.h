/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 673912481. */
#ifndef LINREG_IO_TABLE_RECORDS_H
#define LINREG_IO_TABLE_RECORDS_H
#include <csv.h>
#include <linreg/table.h>

typedef struct {
    const char *text; /* without the spaces around it */
    size_t line;
    bool quoted;
} lr_cell;

typedef struct {
    lr_cell *cells;
    size_t count;
    size_t filled; /* the count, less any empty cells at the end */
    size_t line;
} lr_record;

/* Receives each record that has something in it, or is one empty cell. */
typedef lr_status lr_record_handler(const lr_record *record, void *context,
                                    lr_error *err);

typedef struct {
    const char *text; /* the rest of the block */
    size_t length;    /* of its first line, without the ending */
    size_t line;
    size_t bytes_taken, lines_taken; /* with their endings */
} lr_offer;

/* Is offered each whole line that starts a record, and may take it and more. */
typedef lr_status lr_line_taker(lr_offer *offer, void *context, lr_error *err);

typedef struct {
    char delimiter;
    size_t spaces; /* unless 0: any run of this many, or more, is a delimiter */
} lr_separator;

typedef struct {
    lr_record_handler *handler;
    void *context;
    lr_separator separator;
    bool strict;       /* whether a stray quote is an error */
    size_t first_line; /* earlier lines are passed over unread */

    lr_line_taker *taker; /* may be NULL */
} lr_split_options;

typedef struct {
    lr_split_options options;
    struct csv_parser csv;
    size_t line, spaces;
    bool after_return, in_record, in_quotes;
    bool at_end; /* set by the caller: no text will follow the next */
    lr_record record;
    lr_arena arena, record_text;
    char *pool; /* for the record's text, as far as it will go */
    size_t pooled;
    lr_status status;
    lr_error *err;
} lr_splitter;

/* A splitter stops at its first failure, which each later call returns. It must
 * be closed in any case. */
void lr_splitter_open(lr_splitter *s, lr_split_options options, lr_error *err);
lr_status lr_split_records(lr_splitter *s, const char *text);
lr_status lr_split_last(lr_splitter *s);
void lr_splitter_close(lr_splitter *s);

#endif
