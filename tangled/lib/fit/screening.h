/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 940735403. */
#ifndef LINREG_FIT_SCREENING_H
#define LINREG_FIT_SCREENING_H
#include <linreg/lasso.h>

/* A path without the slopes that are always zero. */
typedef struct {
    size_t *columns; /* which column of X each row of W is for */
    lr_matrix W;
} lr_sparse_path;

/* lr_screened_path, for `count` penalties. The path lives in `work`. */
lr_status lr_follow_sparse_path(lr_matrix X, const double *y,
                                const double *alphas, size_t count,
                                double l1_ratio, lr_sparse_path *path,
                                lr_arena *work, lr_error *err);

#endif
