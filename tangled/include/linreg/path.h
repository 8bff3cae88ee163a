/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 4111733456. */
#ifndef LINREG_PATH_H
#define LINREG_PATH_H
#include <linreg/fit.h>
LR_BEGIN_DECLS

typedef struct {
    double *strengths;
    lr_matrix theta; /* for each strength, a column like a fit's theta */
} lr_path;

/* The penalised fits of lr_least_squares at `count` > 0 strengths, from one
 * factorisation for ridge and by warm starts otherwise. The options' solver and
 * strength are not used. If `strengths` is NULL, they fall by equal ratios over
 * the range in which the slopes change. The path lives in the arena. */
lr_status lr_penalty_path(lr_matrix features, const double *y,
                          lr_fit_options options, const double *strengths,
                          size_t count, lr_path *path, lr_arena *arena,
                          lr_error *err);

LR_END_DECLS
#endif
