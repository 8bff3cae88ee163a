/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1965033305. */
#ifndef LINREG_FIT_SAFE_SCREENING_H
#define LINREG_FIT_SAFE_SCREENING_H
#include "coordinate-descent.h"

/* The correlations of all the columns with a residual that keeps changing. */
typedef struct {
    lr_matrix X;
    double *c;           /* up to date only for the columns that are near */
    size_t *near, count; /* every other column is proved to have |c| < l1 */
    double *u, drift;    /* r / l1, and how far it has travelled */
    double *leeway;      /* for each column, m over its length */
    double *due;         /* and the drift at which it must be looked at */
} lr_correlations;

/* From a lasso that has just been started, and in its arena. */
lr_status lr_start_correlations(lr_correlations *t, const lr_lasso *s,
                                lr_error *err);
void lr_update_correlations(lr_correlations *t, const double *r, double l1);

#endif
