/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 2695113901. */
#ifndef LINREG_INFER_MODEL_BASIS_H
#define LINREG_INFER_MODEL_BASIS_H
#include "residuals.h"
#include <linreg/diagnostics.h>

#define LR_ROWS_AT_ONCE 256

/* Refuses a model that has no basis, or rows that are not its own. It drops
 * those whose weight is 0. `training` may be NULL. */
lr_status lr_check_diagnosable(const lr_model *model, lr_rows *training,
                               lr_arena *work, lr_error *err);

/* Each row's leverage, with no refitting of those that are near 1. */
lr_status lr_model_leverages(const lr_model *model, lr_rows training, double *h,
                             lr_arena *work, lr_error *err);

/* The transpose of the basis, for the slopes as they are named. */
lr_status lr_named_basis(const lr_model *model, lr_matrix *Bt, lr_arena *work,
                         lr_error *err);

/* The design's columns less their means, for the rows from `first`: as many as
 * remain, or LR_ROWS_AT_ONCE. X has room for so many, and is cut to fit.
 * Each column's odd rows are counted, unless `odd` is NULL. */
lr_status lr_centred_block(const lr_model *model, lr_rows rows, size_t first,
                           lr_matrix *X, lr_odd_rows *odd, lr_error *err);

#endif
