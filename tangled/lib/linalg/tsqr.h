/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1242331652. */
#ifndef LINREG_LINALG_TSQR_H
#define LINREG_LINALG_TSQR_H
#include "rounding.h"
#include "source.h"

/* The triangle, or the Gram matrix, of all the rows so far. Its columns are any
 * column of ones, the features and the target, each less its shift. */
typedef struct {
    size_t cols, ones; /* the number of features, and of columns of ones */
    bool by_gram;
    lr_matrix room; /* the triangle, with a block of new rows below it */
    lr_matrix read; /* for rows that must be made */
    double *tau, *root;
    double *shift, *rounding; /* for each feature, and then the target */
    lr_anchor *anchor;        /* likewise */
    double *added;            /* the length of what was added to each column */
    size_t rows, blocks;
    double weight;
} lr_tsqr;

lr_status lr_tsqr_start(lr_tsqr *d, size_t cols, bool intercept,
                        bool by_gram, lr_arena *work, lr_error *err);

/* Takes all the rows of a source. */
lr_status lr_tsqr_add(lr_tsqr *d, const lr_source *source, lr_error *err);

/* Of a triangle: the norm of column j about its mean. */
double lr_tsqr_spread(const lr_tsqr *d, size_t j);

/* Leaves a triangle with only the listed features, which are in order. */
lr_status lr_tsqr_keep_columns(lr_tsqr *d, const size_t *list, size_t count,
                               lr_error *err);

/* Turns a Gram matrix into its triangle. LR_SINGULAR, with no message, if that
 * is not safe. */
lr_status lr_tsqr_factor_gram(lr_tsqr *d, lr_arena *work, lr_error *err);

#endif
