/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1808560195. */
#ifndef FOLDS_H
#define FOLDS_H
#include "models.h"
#include <linreg/inference.h>
#include <linreg/validate.h>

/* A method, with a recipe in place of its formula. */
typedef struct {
    const char *target;
    lr_recipe recipe;
    lr_fit_options options;
} model_spec;
lr_method method_of(model_spec spec);

/* The library's calls, with results that need not be freed. */
lr_folds dealt(lr_rows rows, const char *group, size_t k);
lr_model *model_by(model_spec method, lr_rows training);
lr_validation validated(lr_rows rows, model_spec method, lr_folds folds);
lr_validation chosen(lr_rows rows, model_spec method, lr_folds folds);
lr_score nested(lr_rows rows, model_spec method, lr_folds outer);

/* Eight doses from 1 to 8, and one of 99999999. */
lr_rows far_dose(void);

/* A table of the columns of F, named x0, x1 and so on, and then of y; and the
 * method that fits y to them all by least squares. */
lr_rows rows_of(lr_matrix F, const double *y);
model_spec plain_method(lr_rows rows);

/* The rows in which a column is below a value, or else is not. */
lr_rows rows_below(lr_rows rows, const char *name, double value, bool below);

#endif
