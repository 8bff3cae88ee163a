/* Tangled from chapters/11-validation.nw; edit that file. Checksum 3006721576. */
#ifndef LINREG_LEAVE_ONE_OUT_H
#define LINREG_LEAVE_ONE_OUT_H
#include "turns.h"

/* These leave out each row, if lr_has_shortcut and no weight is 0. */
lr_status lr_leave_one_out(lr_pool *pool, lr_arena *work, lr_error *err);
lr_status lr_leave_one_out_of_ridge(lr_pool *pool, lr_arena *work,
                                    lr_error *err);

/* Marks the rows that have a level to themselves. NULL if memory ran out. */
bool *lr_find_lonely_rows(const lr_design *d, lr_rows rows, lr_arena *work);

#endif
