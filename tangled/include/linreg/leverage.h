/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 595330769. */
#ifndef LINREG_LEVERAGE_H
#define LINREG_LEVERAGE_H
#include <linreg/fit.h>
LR_BEGIN_DECLS

/* Q = X B, in the arena, for the features of a fit that has no penalty. */
lr_status lr_coordinates(const lr_fit *fit, lr_matrix features, lr_matrix *Q,
                         lr_arena *arena, lr_error *err);

/* h gets a value for each row of Q. */
void lr_leverages(lr_matrix Q, double *h);

/* Where 1 - h is no more than this, too much of it may be rounding. */
double lr_leverage_margin(const lr_fit *fit);

LR_END_DECLS
#endif
