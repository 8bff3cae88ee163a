/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 772816047. */
#ifndef LINREG_VALIDATE_LEAVE_ONE_OUT_H
#define LINREG_VALIDATE_LEAVE_ONE_OUT_H
#include "cross-validation.h"

/* These leave out each row, if lr_has_fast_leave_one_out and no weight is 0. */
lr_status lr_leave_one_out(lr_cv *cv, lr_arena *work, lr_error *err);
lr_status lr_leave_one_out_of_ridge(lr_cv *cv, lr_arena *work,
                                    lr_error *err);

/* Marks the rows that have a level to themselves. NULL if memory ran out. */
bool *lr_find_singleton_levels(const lr_design *d, lr_rows rows,
                               lr_arena *work);

#endif
