/* Tangled from chapters/23-speed.nw; edit that file. Checksum 821743768. */
#ifndef LINREG_FIT_SOURCE_H
#define LINREG_FIT_SOURCE_H
#include <linreg/fit.h>

/* The rows of a problem. Their features are in `whole`, or else are made on
 * demand by `read`, which also fills `low` if that has any columns. */
typedef struct {
    size_t rows, cols;
    const double *y, *weights;
    lr_matrix whole;
    lr_status (*read)(const void *context, size_t first, lr_matrix F,
                      lr_matrix low, lr_error *err);
    const void *context;
    bool twofold; /* rounding has taken something from the features */
} lr_source;

lr_source lr_matrix_source(lr_matrix features, const double *y,
                           const double *weights);

/* How many rows to take at a time. */
size_t lr_block_rows(size_t rows, size_t cols);

/* The rows from `first`, as many as `room` has or as remain. They may be left
 * where they are. `low` may be NULL, and is otherwise cut down to match. */
lr_status lr_read_block(const lr_source *source, size_t first, lr_matrix room,
                        lr_matrix *F, lr_matrix *low, lr_error *err);

/* lr_least_squares, with the source's weights. */
lr_status lr_fit_source(const lr_source *source, lr_fit_options options,
                        lr_fit *fit, lr_error *err);

/* Sets the fit's residuals and their length, in working precision. */
lr_status lr_find_residuals(const lr_source *source, lr_fit *fit,
                            lr_arena *work, lr_error *err);

#endif
