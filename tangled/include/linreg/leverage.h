/* Tangled from chapters/11-validation.nw; edit that file. Checksum 1562379234. */
#ifndef LINREG_LEVERAGE_H
#define LINREG_LEVERAGE_H
#include <linreg/fit.h>
LR_BEGIN_DECLS

/* Q = X B, in the arena, for the features of a fit that has no penalty. */
lr_status lr_coordinates(const lr_fit *fit, lr_matrix features, lr_matrix *Q,
                         lr_arena *arena, lr_error *err);

/* h gets a value for each row of Q. */
void lr_leverages(lr_matrix Q, double *h);

LR_END_DECLS
#endif
