/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3020707171. */
#ifndef LINREG_FIT_PATH_H
#define LINREG_FIT_PATH_H
#include "problem.h"

/* Those that lr_penalty_path would choose. The columns must have a root mean
 * square of 1. */
lr_status lr_space_strengths(const lr_problem *s, lr_fit_options o,
                             double *strengths, size_t count, lr_arena *work,
                             lr_error *err);

#endif
