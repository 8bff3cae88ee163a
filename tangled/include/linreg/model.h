/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 2806936368. */
#ifndef LINREG_MODEL_H
#define LINREG_MODEL_H
#include <linreg/design.h>
#include <linreg/inference.h>
LR_BEGIN_DECLS

/* A copy of a numeric column's values in these rows; NULL if the name is. */
lr_status lr_gather(lr_rows rows, const char *name, double **values,
                    lr_arena *arena, lr_error *err);

/* The rows whose weight is not 0. Fails if one is negative or not finite. With
 * a name of NULL, all are present. */
lr_status lr_weighted_rows(lr_rows rows, const char *weights, lr_rows *present,
                           lr_arena *arena, lr_error *err);

/* Training rows, made ready for a solver. */
typedef struct {
    lr_design design;
    lr_rows rows; /* those that are present: all, unless a weight is 0 */
    lr_matrix features;
    double *y, *weights; /* the weights are NULL if the recipe has none */
} lr_prepared;

/* Learns a design, which lives in `lasting`, and replays it on the same rows,
 * in `work`. Fails if a term or the target is missing or is not finite. */
lr_status lr_prepare(lr_rows training, const char *target, lr_recipe recipe,
                     lr_prepared *prepared, lr_arena *lasting, lr_arena *work,
                     lr_error *err);

typedef struct {
    lr_design design;
    lr_fit fit;    /* to the design's columns, which may be shifted */
    double *theta; /* the intercept, and a slope for each term as it is named */
    lr_arena arena;

    const char *target, *weights; /* the columns' names; weights may be NULL */

    lr_covariance covariance; /* all zeros until lr_infer_model fills it */
} lr_model;

/* The weights come from the recipe, and any in the options are not used. Only a
 * model that was fitted successfully needs freeing. */
lr_status lr_fit_model(lr_rows training, const char *target, lr_recipe recipe,
                       lr_fit_options options, lr_model *model, lr_error *err);
void lr_model_free(lr_model *model);

/* A prediction for each row, which is NaN where lr_design_matrix gives NaN. */
lr_status lr_predict(const lr_model *model, lr_rows rows, double *y_hat,
                     lr_error *err);

LR_END_DECLS
#endif
