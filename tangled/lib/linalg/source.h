/* Tangled from chapters/23-speed.nw; edit that file. Checksum 4233826837. */
#ifndef LINREG_LINALG_SOURCE_H
#define LINREG_LINALG_SOURCE_H
#include <linreg/matrix.h>

/* The rows of a problem. Their features are in `whole`, or else are made on
 * demand by `read`, which also fills `low` if that has any columns. Several
 * threads may call it at once, for different rows. */
typedef struct {
    size_t rows, cols;
    const double *y, *weights;
    lr_matrix whole;
    lr_status (*read)(const void *context, size_t first, lr_matrix F,
                      lr_matrix low, lr_error *err);
    const void *context;
    bool has_low; /* rounding has taken something from the features */
} lr_source;

lr_source lr_matrix_source(lr_matrix features, const double *y,
                           const double *weights);

/* How many rows to take at a time. */
size_t lr_block_rows(size_t rows, size_t cols);

/* The rows from `first`, as many as `room` has or as remain. They may be left
 * where they are. `low` may be NULL, and is otherwise cut down to match. */
lr_status lr_read_block(const lr_source *source, size_t first, lr_matrix room,
                        lr_matrix *F, lr_matrix *low, lr_error *err);

/* The failures for column j, or if j = n the target; and for a sum of weights
 * that is out of range. */
lr_status lr_refuse_column(size_t j, size_t n, lr_error *err);
lr_status lr_check_weight(double total, lr_error *err);

#endif
