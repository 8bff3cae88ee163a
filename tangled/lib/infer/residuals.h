/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 556807563. */
#ifndef LINREG_INFER_RESIDUALS_H
#define LINREG_INFER_RESIDUALS_H
#include "../fit/within.h"
#include <linreg/design.h>
#include <linreg/inference.h>
#include <math.h>

static inline double lr_weighted_residual(const lr_fit *fit, size_t i) {
    return fit->residuals[i] * (fit->weights ? sqrt(fit->weights[i]) : 1.0);
}

/* What a within fit's level adds to the leverage of row i; or else 0. */
static inline double lr_level_leverage(const lr_fit *fit, size_t i) {
    const lr_levels *l = fit->ols->levels;
    return l ? (fit->weights ? fit->weights[i] : 1.0) / l->weight[l->of_row[i]]
             : 0.0;
}

/* Whether row i is the only one of its level, in a within fit. */
static inline bool lr_is_alone(const lr_fit *fit, size_t i) {
    const lr_levels *l = fit->ols->levels;
    return l != NULL && l->rows[l->of_row[i]] == 1;
}

static inline lr_status lr_refuse_absorbed(lr_error *err) {
    return LR_FAIL(err, LR_INVALID,
                   "this needs the dummy variables of a category that was "
                   "absorbed; set the formula's `dummies`");
}

/* Q and the leverages h, of any fit but one that has a diagonal. */
lr_status lr_find_leverages(const lr_fit *fit, lr_matrix features, lr_matrix *Q,
                            double *h, lr_arena *work, lr_error *err);

/* Sigma hat, or NaN if there are no residual degrees of freedom. */
double lr_sigma_of(const lr_fit *fit);

/* Whether so much cancels in L'a that its norm has under five digits. */
bool lr_is_lost_to_rounding(const lr_covariance *u, const double *a,
                            double error);

/* The standard errors of the coefficients as they are named, and the transpose
 * of the root of their covariance. */
lr_status lr_coefficient_errors(const lr_fit *fit, const lr_covariance *u,
                                const lr_design *d, double *errors,
                                lr_matrix *Lt, lr_arena *work, lr_error *err);

/* A fit's rows, measured accurately however near 1 their leverages are. */
typedef struct {
    lr_matrix Q;
    double *leverage;
    double *one_minus_h; /* NaN if the leverage is exactly 1 */
    double *residual;    /* times the root of the weight */
    bool *refitted;
    /* For each refitted row in turn, a row: how the coefficients change. */
    lr_matrix change;
} lr_measured_rows;

lr_status lr_measure_rows(const lr_fit *fit, lr_matrix features,
                          lr_measured_rows *rows, lr_arena *work,
                          lr_error *err);

/* Counts, as far as 2, the rows in which a column lacks its usual value. It may
 * be given the column in blocks, of which the first has at least three rows. */
typedef struct {
    double usual;
    size_t count, last;
} lr_odd_rows;

void lr_count_odd_rows(const lr_fit *fit, const double *x, size_t first,
                       size_t count, lr_odd_rows *odd);

/* A fit of the same kind to the other rows, given the places of those that are
 * left out, in order. It does not keep the level of each row. */
lr_status lr_fit_without(const lr_fit *fit, lr_source others, const size_t *out,
                         lr_fit *rest, lr_error *err);

/* `rest` is the fit of the residuals of every row but i, whose features are x.
 * Returns 1 - h, and sets the weighted residual. `a` has room for twice as many
 * numbers as there are coefficients. */
double lr_measure_by_refit(const lr_fit *fit, const lr_fit *rest, size_t i,
                           lr_matrix x, double *a, double *residual);

/* The root of the RSS without row i, or 0 if it may be only rounding. */
lr_status lr_norm_without_row(const lr_fit *fit, lr_matrix features, size_t i,
                              double *norm, lr_error *err);

#endif
