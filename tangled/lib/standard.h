/* Tangled from chapters/03-solving-safely.nw; edit that file. Checksum 789747052. */
#ifndef LINREG_STANDARD_H
#define LINREG_STANDARD_H
#include <linreg/fit.h>

/* A problem with the units and offsets taken out. */
typedef struct {
    lr_matrix Z;          /* columns of length 1, or of zeros if constant */
    double *y, y_mean;    /* the target, less its mean */
    double *mean, *scale; /* feature j is mean[j] + scale[j] * column j */
    double *doubt;
    bool *constant;
    double y_doubt;  /* how long the rounding of the target may be */
    double *root;    /* by which each row has been scaled; NULL with no weights */
    double weight;   /* the sum of the weights, or else the number of rows */
    size_t heaviest; /* the row with the most */
} lr_standard;

/* With no intercept, every mean is taken as 0. The result lives in `work`. */
lr_status lr_standardise(lr_matrix features, const double *y, lr_fit_options o,
                         lr_standard *s, lr_arena *work, lr_error *err);

/* The steps of that which concern weights. The list may be NULL. */
lr_status lr_take_weights(const double *weights, lr_standard *s, lr_arena *work,
                          lr_error *err);
double lr_centre_and_weigh(const lr_standard *s, bool intercept, double *x,
                           double *length);

/* The relative rounding that these values are taken to have come with. */
double lr_rounding_of(const double *x, size_t m);

/* Rescales the columns from a length of 1 to a root mean square of 1. */
void lr_use_unit_deviations(lr_standard *s);

/* Turns the slopes of Z, after theta[0], into the features' own theta. */
lr_status lr_restore_units(const lr_standard *s, double *theta, lr_error *err);

#endif
