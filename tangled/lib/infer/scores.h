/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 1356747440. */
#ifndef LINREG_INFER_SCORES_H
#define LINREG_INFER_SCORES_H
#include "../design/absorbed.h"
#include "roots.h"
#include <linreg/anova.h>

/* The matrix S. Row i of the table is in `width` units, from unit[i] or else
 * from i. The columns of S are coordinates, as in absorbed.h. */
typedef struct lr_scores {
    size_t rows, width, rank, axes; /* rank counts the within fit's axes */
    const size_t *unit, *level;
    double *of_level; /* a row's score on its level's axis; 0 for a baseline */

    lr_matrix U, W;  /* the dense columns, with any baseline's, are U W */
    double *squares; /* of the norm of each column */
    double *blind;   /* coordinates whose noise the residuals cannot show */
} lr_scores;

/* The places of n keys below `count`, sorted by key. Those that have key k run
 * from start[k] to start[k + 1]. */
typedef struct {
    size_t *start, *place;
} lr_buckets;
lr_buckets lr_sort_by_key(const size_t *key, size_t n, size_t count,
                          lr_arena *work);

/* Adds the value of each row of the table to each of its units. */
void lr_add_to_units(const lr_scores *s, const double *x, double *y);

/* S v and S'y. `room` has a place for each row of the table. */
void lr_scores_times(const lr_scores *s, const double *v, double *y,
                     double *room);
void lr_scores_transpose_times(const lr_scores *s, const double *y, double *v,
                               double *room);

/* Fills the root and the diagonal of a model that has absorbed a category, and
 * the null direction as if sigma were 1. F holds the dense columns. */
lr_status lr_absorbed_sandwich(lr_model *model, lr_matrix F, lr_error_options o,
                               lr_covariance *u, lr_arena *work, lr_error *err);
lr_status lr_find_blind_axes(const lr_fit *within, lr_measured_rows rows,
                             lr_error_options o, double *blind, lr_arena *work,
                             lr_error *err);

/* The test that the model's fit lies in the span of some coordinates, which
 * have these relative roundings or NULL; and, if `constant`, of the column of
 * ones, to which they must then be orthogonal. */
lr_status lr_test_span(const lr_model *model, lr_matrix A,
                       const double *rounding, bool constant,
                       lr_term_test *test, lr_error *err);

#endif
