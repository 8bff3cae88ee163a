/* Tangled from chapters/appendices/term-tests.nw; edit that file. Checksum 1885170964. */
#include "combination.h"
#include "restrictions.h"
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/distributions.h>
#include <linreg/vector.h>
#include <math.h>

/* A robust error that may involve several absorbed levels. */
static lr_status error_by_scores(const lr_model *model, const double *a,
                                 double *error, lr_arena *work, lr_error *err) {
    const lr_scores *s = model->absorbed->scores;
    double *v = lr_new_vector(work, s->axes),
           *y = lr_new_vector(work, s->U.rows);
    double *room = lr_new_vector(work, s->rows);
    lr_matrix E;
    LR_TRY(lr_lay_out_estimates(model, true, true, &E, work, err));
    lr_transpose_times(lr_block(E, 0, 0, E.rows, s->U.cols), a, v);
    for (size_t k = s->U.cols; k < s->axes; k++) {
        size_t j = lr_level_place(&model->design, k - s->rank);
        v[k] = a[j] * model->fit.ols->diagonal[j];
    }
    lr_scores_times(s, v, y, room);
    *error = lr_norm(y, s->U.rows);
    bool seen =
        model->covariance.sigma * fabs(lr_dot(s->blind, v, s->axes)) <= *error;
    *error = seen ? *error : (double)NAN;
    return LR_OK;
}

/* The standard error of a'theta. By the basis, it is NaN only if the data do
 * not determine a'theta. */
static lr_status error_of_combination(const lr_model *model, const double *a,
                                      bool basis, double *error, lr_arena *work,
                                      lr_error *err) {
    lr_matrix E;
    LR_TRY(lr_lay_out_estimates(model, true, basis, &E, work, err));
    size_t r = E.cols - LR_BESIDE_ROOT;
    lr_covariance named = {.nu = basis ? 1 : model->covariance.nu,
                           .root = lr_block(E, 0, 0, E.rows, r),
                           .null = lr_column(E, r + LR_NULL_AT)};
    named.diagonal =
        basis ? model->fit.ols->diagonal : model->covariance.diagonal;
    *error = lr_standard_error(&named, a);
    if (model->absorbed == NULL || basis || isnan(*error) ||
        model->covariance.kind == LR_CLASSICAL) {
        return LR_OK;
    }
    return error_by_scores(model, a, error, work, err);
}

static lr_status estimate_combination(const lr_model *model, const char *text,
                                      double level, lr_estimate *e,
                                      lr_arena *work, lr_error *err) {
    const lr_covariance *u = &model->covariance;
    double *a, claimed, by_basis, error;
    LR_TRY(lr_parse_combination(text, &model->design, &a, &claimed, work, err));
    LR_TRY(error_of_combination(model, a, true, &by_basis, work, err));
    LR_TRY(error_of_combination(model, a, false, &error, work, err));
    double value = lr_dot(a, model->theta, model->design.count + 1);
    if (isnan(by_basis)) {
        value = error = NAN;
    }
    double t_star = lr_t_critical(1.0 - level, (double)u->nu);
    lr_estimate difference = lr_t_test(u, value - claimed, error, t_star);
    *e = lr_t_test(u, value, error, t_star);
    e->t = difference.t;
    e->p = difference.p;
    return LR_OK;
}

lr_status lr_test_combination(const lr_model *model, const char *text,
                              double level, lr_estimate *e, lr_error *err) {
    LR_TRY(lr_check_testable(model, err));
    if (!(level > 0.0 && level < 1.0)) {
        return LR_FAIL(err, LR_INVALID, "a level must lie between 0 and 1");
    }
    lr_arena work = {0};
    lr_status status = estimate_combination(model, text, level, e, &work, err);
    lr_arena_free(&work);
    return status;
}
