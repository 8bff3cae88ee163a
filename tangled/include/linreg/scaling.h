/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 84951693. */
#ifndef LINREG_SCALING_H
#define LINREG_SCALING_H
#include <linreg/status.h>
LR_BEGIN_DECLS

typedef enum {
    LR_CENTRE,
    LR_STANDARDISE,
    LR_MIN_MAX
} lr_scaling_kind;

/* The scaled value is (x - offset) / scale. */
typedef struct {
    double offset, scale;
} lr_scaling;

/* From m > 0 values whose squares are finite. Deviations divide by m. */
lr_scaling lr_learn_scaling(lr_scaling_kind kind, const double *x, size_t m);
void lr_apply_scaling(lr_scaling s, double *x, size_t m);

/* Converts an intercept and n slopes from scaled features to the originals. */
void lr_unscale(const lr_scaling *scalings, size_t n, double *theta);

LR_END_DECLS
#endif
