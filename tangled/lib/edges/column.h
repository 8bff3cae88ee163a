/* Tangled from chapters/A3-table.nw; edit that file. Checksum 1777943105. */
#ifndef LINREG_COLUMN_H
#define LINREG_COLUMN_H
#include "cells.h"
#include "records.h"

/* A column while it is being read. */
typedef struct {
    lr_table_column column;
    size_t capacity, words, numbers;
    bool keep_text, all_text;
    lr_cell first[LR_CELL_CLASSES];
} lr_draft;

/* What the whole file shows about decimal marks. */
typedef struct {
    bool points, commas, semicolons;
} lr_habits;

/* Words are kept in one arena and evidence in another, but the two arrays of a
 * column grow by realloc. */
lr_status lr_draft_append(lr_draft *d, size_t row, lr_cell cell, char decimal,
                          lr_arena *words, lr_arena *arena, lr_error *err);
void lr_free_column(lr_table_column *column);

/* Sets the column's kind and problem. `position` is counted from 1. */
void lr_judge_column(lr_draft *d, size_t position, lr_habits file,
                     lr_arena *arena);

#endif
