/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1704047046. */
#ifndef LINREG_VALIDATE_SHARED_DESIGN_H
#define LINREG_VALIDATE_SHARED_DESIGN_H
#include "../design/prepare.h"
#include "../fit/problem.h"
#include <linreg/validate.h>

typedef struct lr_shared_design lr_shared_design;

/* Whether a design takes knots or medians from the values in its rows. */
bool lr_learns_from_values(lr_rows rows, const lr_formula *f);

/* Gives NULL if there is nothing to share. No row may have a weight of 0. */
lr_status lr_share_design(lr_rows rows, const lr_formula *f,
                          const lr_shared_design **shared, lr_arena *work,
                          lr_error *err);

/* Some training rows, ready to be fitted. It must stay put. */
typedef struct {
    lr_prepared p;
    lr_problem s;
    const lr_shared_design *shared; /* NULL if the design is its own */
} lr_training;

/* Unless `shared` is NULL, the rows must be some of its own, in their order.
 * The columns get a root mean square of 1 if `deviations`, or else a norm of 1.
 */
lr_status lr_prepare_training(const lr_shared_design *shared, lr_rows rows,
                              lr_method m, bool deviations, lr_training *t,
                              lr_arena *work, lr_error *err);

/* lr_design_matrix, for other such rows. */
lr_status lr_held_matrix(const lr_training *t, lr_rows held, lr_matrix F,
                         lr_arena *work, lr_error *err);

#endif
