/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 4148123202. */
#ifndef LINREG_FIT_PROBLEM_H
#define LINREG_FIT_PROBLEM_H
#include "../linalg/tsqr.h"
#include <linreg/fit.h>

/* What every solver takes: rows that are centred, weighted and scaled. With no
 * intercept, every mean is taken as 0. It lives in `work`. */
typedef struct {
    lr_matrix Z;          /* columns of one length, or of zeros if constant */
    double length;        /* which is 1 at first */
    double *y, y_mean;    /* the target, less its mean */
    double *mean, *scale; /* feature j is mean[j] + scale[j] * column j */
    double *rounding;     /* a bound on the norm of each column's error */
    bool *constant;

    double *mean_low;  /* what each mean's double leaves out */
    double y_rounding; /* a bound on the norm of the target's error */

    double *root;    /* the scale of each row; NULL with no weights */
    double weight;   /* the sum of the weights, or else the number of rows */
    size_t heaviest; /* the row with the most */

    lr_source rows;  /* the original ones; there are none after a stream */
    bool compressed; /* Z holds the rows of a triangle, and not the real ones */
    bool by_gram;    /* which came from the Gram matrix */
} lr_problem;

/* From the rows themselves, or if there are many from their triangle. The
 * weights are the source's. */
lr_status lr_prepare_problem(lr_source rows, lr_fit_options o, lr_problem *s,
                             lr_arena *work, lr_error *err);

/* Its two ways. The second gives cols + 1 rows that have the same answers as
 * all, or LR_SINGULAR, with no message, if a Gram matrix is not safe. */
lr_status lr_standardise(lr_matrix features, const double *y, lr_fit_options o,
                         lr_problem *s, lr_arena *work, lr_error *err);
lr_status lr_tsqr_problem(lr_tsqr *d, lr_fit_options o, lr_problem *s,
                          lr_arena *work, lr_error *err);

lr_status lr_new_problem(lr_problem *s, size_t m, size_t n, lr_arena *work,
                         lr_error *err);

/* The steps that concern weights. A list of them may be NULL. */
double lr_weighted_length(const double *x, const double *weights, size_t m);
lr_status lr_take_weights(const double *weights, lr_problem *s, lr_arena *work,
                          lr_error *err);
double lr_centre_and_weigh(const lr_problem *s, bool intercept, double *x,
                           double *length);

/* Rescales the columns from a length of 1 to a root mean square of 1. */
void lr_use_unit_deviations(lr_problem *s);

/* Turns the slopes of Z, after theta[0], into the features' own theta. */
lr_status lr_restore_units(const lr_problem *s, double *theta, lr_error *err);

#endif
