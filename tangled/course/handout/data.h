/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 3384996562. */
#ifndef DATA_H
#define DATA_H
#include <stddef.h>

/* Row i of column j is cells[i + j * rows], with both counted from 0. */
typedef struct {
    size_t rows, cols;
    double *cells;
} table;

/* Reads data.csv, as it was handed out. */
table read_data(void);

#endif
