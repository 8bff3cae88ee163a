/* Tangled from chapters/05-qr.nw; edit that file. Checksum 376697749. */
#ifndef LINREG_FIT_PROBLEM_H
#define LINREG_FIT_PROBLEM_H
#include "source.h"

/* A problem with the units and offsets taken out. */
typedef struct {
    lr_matrix Z;          /* columns of length 1, or of zeros if constant */
    double *y, y_mean;    /* the target, less its mean */
    double *mean, *scale; /* feature j is mean[j] + scale[j] * column j */
    double *rounding;
    bool *constant;
    double y_rounding; /* how long the rounding of the target may be */
    double *root;      /* by which each row has been scaled; NULL with no weights */
    double weight;     /* the sum of the weights, or else the number of rows */
    size_t heaviest;   /* the row with the most */

    double *mean_low; /* what each mean's double leaves out */
    bool compressed;  /* the rows are those of a triangle, and not the real ones */
    bool by_gram;     /* which came from the Gram matrix */
} lr_problem;

/* With no intercept, every mean is taken as 0. The result lives in `work`. */
lr_status lr_standardise(lr_matrix features, const double *y, lr_fit_options o,
                         lr_problem *s, lr_arena *work, lr_error *err);

/* The same, or for many rows their digest. The weights are the source's. */
lr_status lr_prepare_problem(const lr_source *source, lr_fit_options o,
                             lr_problem *s, lr_arena *work, lr_error *err);

/* Room for a problem; and the failure for column j, or if j = n the target. */
lr_status lr_new_problem(lr_problem *s, size_t m, size_t n, lr_arena *work,
                         lr_error *err);
lr_status lr_refuse_column(size_t j, size_t n, lr_error *err);

/* The steps that concern weights. A list of them may be NULL. */
typedef struct {
    double value, heaviest; /* of the row that has the most weight */
    double others, total;   /* the weight of the rows that differ, and of all */
} lr_anchor;
void lr_track_anchor(lr_anchor *a, const double *x, const double *weights,
                     size_t m);
/* The share of a column's length whose rounding survives centring. */
double lr_exposed_share(lr_anchor a, double spread, double offset);
lr_status lr_check_weight(double total, lr_error *err);
double lr_weighted_length(const double *x, const double *weights, size_t m);
lr_status lr_take_weights(const double *weights, lr_problem *s, lr_arena *work,
                          lr_error *err);
double lr_centre_and_weigh(const lr_problem *s, bool intercept, double *x,
                           double *length);

/* The relative rounding that these values are taken to have come with. */
double lr_rounding_of(const double *x, size_t m);

/* Rescales the columns from a length of 1 to a root mean square of 1. */
void lr_use_unit_deviations(lr_problem *s);

/* Turns the slopes of Z, after theta[0], into the features' own theta. */
lr_status lr_restore_units(const lr_problem *s, double *theta, lr_error *err);

#endif
