/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2583927943. */
#ifndef LINREG_IO_TABLE_COLUMN_H
#define LINREG_IO_TABLE_COLUMN_H
#include "records.h"
#include "vocabulary.h"

/* A column while it is being read. */
typedef struct {
    lr_table_column column;
    size_t capacity, words, numbers;
    size_t logicals, rival_dates[2]; /* the words that can be read as such */
    size_t formatted;                /* the numbers that are not bare */
    size_t marks;                    /* that have kept their spelling for now */
    bool keep_text;
    char decimal; /* the first mark that a cell showed to be decimal; or 0 */
    lr_cell first[LR_CELL_CLASSES], first_in[LR_NOTATIONS];
    size_t count_in[LR_NOTATIONS]; /* but not in LR_BARE */
    bool bare_numbers;             /* some number has no quotes */

    lr_cell code; /* the first mark of two letters */
    bool bare_code, quoted_code;

    char *unsettled;        /* each row's doubtful mark, or 0; may be NULL */
    size_t lent_until;      /* the last line that has been handed on */
    const lr_cell *misread; /* a number that was handed on, and proved wrong */
} lr_column_draft;

/* What the whole file shows about its writer. */
typedef struct {
    bool points, commas, bare_numbers;
    char delimiter;
    bool verbatim; /* as in the dialect */
} lr_habits;

/* The arrays of a column grow by realloc. False if there is no memory. */
bool lr_grow_column(lr_column_draft *d, size_t capacity);
void lr_free_column(lr_table_column *column);

/* The column must have room for the row. The arena keeps the evidence. */
lr_status lr_append_cell(lr_column_draft *d, size_t row, lr_cell cell,
                         const lr_dialect *dialect, lr_vocabulary *vocabulary,
                         lr_arena *arena, lr_error *err);

/* Makes each mark that kept its spelling a level or a missing value. */
void lr_settle_marks(lr_column_draft *d, const lr_table *table, lr_habits file,
                     const lr_table_options *options, lr_arena *arena);

/* Spells TRUE and FALSE as the caller knows them. */
void lr_respell_logicals(lr_column_draft *d, size_t rows,
                         const lr_table_options *options);

/* Sets the column's kind, problem and remedies. `position` counts from 1. */
void lr_infer_type(lr_column_draft *d, size_t rows, size_t position,
                   lr_habits file, lr_arena *arena);

#endif
