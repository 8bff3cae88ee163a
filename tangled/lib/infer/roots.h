/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 3141515520. */
#ifndef LINREG_INFER_ROOTS_H
#define LINREG_INFER_ROOTS_H
#include "residuals.h"
#include <linreg/model.h>
#include <linreg/random.h>

/* Each fills the root, and the null direction as if sigma were 1. The options
 * have been checked, and there are residual degrees of freedom. */
lr_status lr_sandwich_root(const lr_fit *fit, lr_matrix features,
                           lr_error_options o, lr_covariance *u,
                           lr_arena *arena, lr_arena *work, lr_error *err);
lr_status lr_bootstrap_root(const lr_fit *fit, lr_matrix features,
                            lr_error_options o, lr_covariance *u,
                            lr_arena *work, lr_error *err);

/* What stands in for a row's error, under this kind. */
double lr_adjusted_residual(double r, double one_minus_h, lr_errors kind,
                            size_t m, size_t nu);

/* lr_infer_with, for a fit that may be a model's and have absorbed a category.
 */
lr_status lr_infer_fit(const lr_fit *fit, lr_model *model, lr_matrix features,
                       lr_error_options o, lr_covariance *u, lr_arena *arena,
                       lr_error *err);

/* Drops the clusters if the kind has no use for them, and fills in defaults. */
lr_status lr_settle_error_options(const lr_fit *fit, lr_error_options *o,
                                  lr_error *err);

/* A square L with L L' = S'S, where S has no fewer rows than columns. */
lr_status lr_root_of_gram(lr_matrix S, lr_matrix *L, lr_arena *work,
                          lr_error *err);

/* A sum of directions, in the coordinates of Q, with random factors. */
typedef struct {
    lr_matrix sum; /* one column */
    lr_random rng;
} lr_null_sum;
lr_null_sum lr_new_null_sum(size_t p, bool clustered, lr_arena *work);
void lr_add_null(lr_null_sum *null, double length, lr_matrix row_or_column);

/* Finds what the residuals cannot show. Rows of leverage 1 are made zero. */
lr_status lr_sandwich_null(const lr_fit *fit, lr_measured_rows rows,
                           lr_error_options o, double *null, lr_arena *work,
                           lr_error *err);

#endif
