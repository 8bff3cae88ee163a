/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2170099395. */
#ifndef LINREG_IO_TABLE_BATCH_H
#define LINREG_IO_TABLE_BATCH_H
#include "cells.h"
#include <stdint.h>

#define LR_NOT_PLAIN SIZE_MAX

typedef struct {
    uint32_t start, length; /* in the batch's text, without any quotes */
    uint16_t column;
    bool quoted;
} lr_deferred;

typedef struct {
    double *values;
    bool numeric; /* one more bare number would teach us nothing about it */
    char decimal; /* or 0, for whole numbers only */
} lr_batch_column;

/* Whole lines of one block. The numbers of line k go in row first_row + k. */
typedef struct {
    size_t count, room, width, first_row;
    const char **starts; /* of each line, and of what follows the last */
    size_t next;         /* no earlier line will be offered again */
    char delimiter;
    const lr_dialect *dialect;
    lr_batch_column *columns;
    lr_deferred *deferred;   /* with room for `width` in each line */
    size_t *deferred_counts; /* for each line; or LR_NOT_PLAIN */
    char *cell;              /* room for the text of one */
    lr_arena arena;
} lr_batch;

/* Fills in the numbers, and the deferred cells and their counts. */
void lr_parse_batch(lr_batch *b);

#endif
