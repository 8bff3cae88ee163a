/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1976807666. */
#ifndef LINREG_IO_TABLE_SHAPES_H
#define LINREG_IO_TABLE_SHAPES_H
#include "records.h"

#define LR_SAMPLED_RECORDS 200

typedef struct {
    size_t line, cells, filled, numbers, dates, words, missing;
    bool quoted, numbered; /* the first cell: in quotes, and only digits */
} lr_shape;

/* The first few records, as one separator cuts them. */
typedef struct {
    lr_separator separator;
    size_t count;
    lr_shape of[LR_SAMPLED_RECORDS];
    size_t cells, filled; /* the most common of each above 1, or else 1 */
    size_t votes;         /* the records that have that many cells */
    size_t numbers, words;
    bool counting;       /* the records after the first are numbered in order */
    bool names_a_column; /* the first has a name that the options mention */
    bool lone_sign;      /* a comment's sign and a space begin the first */
} lr_shapes;

typedef struct {
    const char *text;
    bool whole; /* the file ends with it */
    size_t first_line;
    const lr_table_options *options;
    bool out_of_memory;
} lr_excerpt;

/* A fault only shortens the sample. The real reading will report it. */
lr_shapes lr_sample_shapes(lr_excerpt *excerpt, lr_separator separator);

size_t lr_header_of(const lr_shapes *s);
bool lr_has_row_labels(const lr_shapes *s);

#endif
