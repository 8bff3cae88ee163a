/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 4081993948. */
#ifndef LINREG_DESIGN_PREPARE_H
#define LINREG_DESIGN_PREPARE_H
#include "../linalg/source.h"
#include <linreg/model.h>

/* The one way from a table to a solver: its rows, under a design. */
typedef struct {
    lr_design design;
    lr_rows rows;     /* all, unless a weight is 0 */
    lr_source source; /* refers to this structure, which must stay put */
    const size_t
        *level;    /* of each row, if the design is a model's dense part */
    size_t levels; /* or else 0 */
} lr_prepared;

/* Learns the design, which lives in `lasting`. The second keeps the design that
 * p has. Both fail if a response is missing or is not finite. */
lr_status lr_prepare(lr_rows training, const lr_formula *f, lr_prepared *p,
                     lr_arena *lasting, lr_arena *work, lr_error *err);
lr_status lr_bind_rows(lr_rows rows, const lr_formula *f, lr_prepared *p,
                       lr_arena *work, lr_error *err);

/* A formula and a fit's options may each say that there is no intercept. */
static inline void lr_agree_on_intercept(lr_formula *f, lr_fit_options *o) {
    f->no_intercept = o->no_intercept = f->no_intercept || o->no_intercept;
}

/* lr_fit_formula for a fold, which may leave out the ranges of the inputs. */
lr_status lr_fit_for_prediction(lr_rows training, const lr_formula *formula,
                                lr_fit_options options, lr_model *model,
                                lr_error *err);

/* Completes a model whose design and fit are in place. */
lr_status lr_name_model(lr_model *model, lr_rows training, const lr_formula *f,
                        lr_error *err);

#endif
