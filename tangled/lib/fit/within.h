/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 2990261457. */
#ifndef LINREG_FIT_WITHIN_H
#define LINREG_FIT_WITHIN_H
#include "../linalg/source.h"
#include <linreg/fit.h>
#include <linreg/twofold.h>

/* What a within fit knows of its levels. Its basis makes the centred features
 * orthonormal, and each level that has rows adds 1 to its rank. */
typedef struct lr_levels {
    size_t count;
    const size_t *of_row;
    size_t *rows;     /* how many each level has */
    double *weight;   /* and their sum */
    lr_dd *means;     /* of each level: for each feature, and then the target */
    double *epsilon;  /* the relative rounding of each of those, as given */
    lr_dd *intercept; /* of each level */
    lr_matrix R;      /* the centred features, along the axes of the basis */
    double floor;     /* a change in the fit that refinement cannot resolve */
} lr_levels;

static inline lr_dd *lr_level_means(const lr_levels *l, size_t column) {
    return l->means + column * l->count;
}

static inline double lr_less_mean(double x, lr_dd mean) {
    return (x - mean.high) - mean.low;
}

/* Least squares with an intercept for each level; with a count of 0, it is just
 * lr_fit_source. The fit refers to `of_row`. */
lr_status lr_fit_within(lr_source rows, const size_t *of_row, size_t count,
                        lr_fit_options o, lr_fit *fit, lr_error *err);

/* Centres the rows of F, which are those from `first` among the listed rows, or
 * among all if there is no list. It does nothing if there are no levels. */
void lr_centre_on_levels(const lr_levels *l, const size_t *list, size_t first,
                         lr_matrix F);

/* Sets the intercepts and residuals, and refines them with the slopes. */
lr_status lr_refine_within(const lr_source *rows, lr_levels *l, lr_fit *fit,
                           lr_arena *work, lr_error *err);

#endif
