/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 3009549770. */
#ifndef LINREG_MODEL_H
#define LINREG_MODEL_H
#include <linreg/covariance.h>
#include <linreg/design.h>
#include <linreg/fit.h>
LR_BEGIN_DECLS

typedef struct {
    lr_design design;
    lr_fit fit; /* to the design's columns, which may be shifted */
    double
        *theta; /* the intercept, and a slope for each column as it is named */
    lr_arena arena;
    const char *target, *weights; /* the columns' names; weights may be NULL */
    lr_covariance covariance;     /* all zeros until lr_infer_model fills it */

    /* If the response is no column, this computes it, and `target` names it. */
    lr_design response;
    double smearing; /* if it is a column's logarithm; and otherwise 0 */

    struct lr_absorbed *absorbed; /* the within fit, if it has one; not saved */
} lr_model;

/* The formula has the weights, so any in the options are not used. There is no
 * intercept if either says so. Only a model that was fitted needs freeing.
 *
 * With LR_AUTO and no penalty, it absorbs the largest category that has
 * LR_FEWEST_ABSORBED levels and is in no product, unless the formula asks for
 * `dummies`. Every function of a model then gives the same results, but for the
 * bootstrap, which is refused. So is model->fit, by the functions of a fit that
 * read its features. The absorbed columns count as having means of 0. */
lr_status lr_fit_formula(lr_rows training, const lr_formula *formula,
                         lr_fit_options options, lr_model *model,
                         lr_error *err);

/* The same, for the formula that a recipe stands for, with `dummies`. */
lr_status lr_fit_model(lr_rows training, const char *target, lr_recipe recipe,
                       lr_fit_options options, lr_model *model, lr_error *err);
void lr_model_free(lr_model *model);

/* A prediction of the response for each row, which is NaN where
 * lr_design_matrix gives NaN. If that is log(y), then y's median is the
 * exponential of this, and its mean is `smearing` times that. */
lr_status lr_predict(const lr_model *model, lr_rows rows, double *y_hat,
                     lr_error *err);

LR_END_DECLS
#endif
