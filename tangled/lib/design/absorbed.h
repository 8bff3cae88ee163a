/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 69114327. */
#ifndef LINREG_DESIGN_ABSORBED_H
#define LINREG_DESIGN_ABSORBED_H
#include "../fit/within.h"
#include <linreg/model.h>

/* The model's column space has an orthonormal basis: the axes of the within
 * fit, and then one for each level. The levels are numbered as they are coded,
 * and any baseline is 0. A vector of "coordinates" is along those axes. */
typedef struct lr_absorbed {
    lr_model within;   /* with the dense columns, and no intercept */
    lr_matrix columns; /* the coordinates of those, less their overall means */
    double *rounding;  /* of each, relative to its norm */
    double *effects;   /* the coordinates of the intercepts, less their mean */

    double *fitted;                 /* and of the fit, less its mean */
    double mean;                    /* which is 0 with no intercept */
    const struct lr_scores *scores; /* under robust errors */
} lr_absorbed;

/* The within model, or the model itself if it absorbed nothing. */
static inline const lr_model *lr_dense_model(const lr_model *model) {
    return model->absorbed != NULL ? &model->absorbed->within : model;
}

/* The levels with no column: 1 or 0. */
static inline size_t lr_baselines(const lr_design *d) {
    return d->no_intercept ? 0 : 1;
}

/* Places in theta: of a level, or the intercept for the baseline; and of what
 * has place j in the within fit. */
static inline size_t lr_level_place(const lr_design *d, size_t g) {
    return g < lr_baselines(d) ? 0
                               : d->absorbed.first + 1 + g - lr_baselines(d);
}

static inline size_t lr_dense_place(const lr_design *d, size_t j) {
    return j <= d->absorbed.first ? j : j + d->absorbed.count;
}

/* The input's columns, if it could be absorbed; or else a count of 0. */
lr_span lr_span_of(const lr_design *d, size_t input);

/* Sets d->absorbed, if these options allow. Both refuse a design that would
 * take too long without that; or, if `whole`, too much room as a matrix. */
lr_status lr_choose_absorbed(lr_design *d, size_t rows, const lr_formula *f,
                             lr_fit_options o, lr_error *err);
lr_status lr_check_effort(const lr_design *d, size_t rows, bool whole,
                          lr_error *err);

/* The design without its absorbed columns. It shares the inputs. */
lr_status lr_dense_design(const lr_design *d, lr_design *dense, lr_arena *arena,
                          lr_error *err);

/* The rows of A, which has one for each coefficient, that are not absorbed; and
 * then `spare` rows of zeros. It has no data if the arena has failed. */
lr_matrix lr_dense_rows(const lr_design *d, lr_matrix A, size_t spare,
                        lr_arena *arena);

/* Leaves a copy of a model's fit with only what predicts from those columns. */
lr_status lr_dense_slopes(const lr_design *d, lr_fit *fit, lr_arena *arena,
                          lr_error *err);

/* The number of each row's absorbed level, or SIZE_MAX if it has none. The list
 * is NULL if nothing is absorbed. */
lr_status lr_number_levels(const lr_design *d, lr_rows rows, size_t **level,
                           lr_arena *arena, lr_error *err);

/* A view of a model with its absorbed category held at this row's level, which
 * joins the intercept. It can predict, with errors, and lives in the arena. */
lr_status lr_hold_level(const lr_model *model, lr_rows row, lr_model *held,
                        lr_arena *arena, lr_error *err);

/* Makes the model's own fit from its within fit. */
lr_status lr_restore_levels(lr_model *model, lr_arena *work, lr_error *err);

#endif
