/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3187531359. */
#include "solvers.h"
#include <linreg/descent.h>
#include <linreg/lasso.h>
#include <linreg/ridge.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* The columns that are active, or with `tied` those whose pull is at least
 * that, as a problem of their own. `index` gets their places in the whole. */
static lr_status gather(const lr_problem *s, const double *w, double tied,
                        lr_problem *some, size_t *index, lr_arena *work,
                        lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols, count = 0;
    double *r = lr_new_vector(work, m), *g = lr_new_vector(work, n);
    LR_TRY(lr_arena_status(work, err));
    lr_gradient(s->Z, s->y, w, r, g);
    for (size_t j = 0; j < n; j++) {
        if (w[j] != 0.0 || fabs(g[j]) >= tied) {
            index[count++] = j;
        }
    }
    *some = (lr_problem){.Z = lr_new_matrix(work, m, count), .y = s->y};
    some->mean = lr_new_vector(work, count);
    some->scale = lr_new_vector(work, count);
    some->rounding = lr_new_vector(work, count);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < count; k++) {
        size_t j = index[k];
        memcpy(lr_column(some->Z, k), lr_column(s->Z, j), m * sizeof(double));
        some->mean[k] = s->mean[j];
        some->scale[k] = s->scale[j];
        some->rounding[k] = s->rounding[j];
    }
    return LR_OK;
}

static lr_status mark_ties(const lr_problem *tied, const size_t *index,
                           lr_fit *fit, lr_arena *work, lr_error *err) {
    size_t count = tied->Z.cols;
    lr_fit own = {.identified = lr_new_array(work, count + 1, sizeof(bool))};
    own.sensitivity = lr_new_vector(work, count + 1);
    LR_TRY(lr_find_rank(tied, &own, work, err));
    fit->identified[0] = own.identified[0];
    for (size_t k = 0; k < count; k++) {
        fit->identified[index[k] + 1] = own.identified[k + 1];
    }
    fit->effective_df = (double)own.rank;
    return LR_OK;
}

lr_status lr_fit_lasso(lr_problem *s, double alpha, double l1_ratio,
                       lr_fit *fit, lr_arena *work, lr_error *err) {
    size_t n = s->Z.cols, *index = lr_new_array(work, n, sizeof *index);
    LR_TRY(lr_arena_status(work, err));
    lr_matrix w = {fit->theta + 1, n, 1, n + 1};
    lr_use_unit_deviations(s);
    LR_TRY(lr_screened_path(s->Z, s->y, &alpha, l1_ratio, w, err));
    fit->solver = LR_COORDINATE_DESCENT;
    lr_mark_constants(s, fit);

    bool may_tie = l1_ratio == 1.0 && alpha < lr_alpha_max(s->Z, s->y);
    double slack = 1e-11 * lr_norm(s->y, s->Z.rows) / sqrt((double)s->Z.rows);
    double tied = may_tie ? alpha * (1.0 - 1e-9) - slack : (double)INFINITY;
    lr_problem some;
    LR_TRY(gather(s, w.data, tied, &some, index, work, err));
    if (l1_ratio == 1.0) {
        return mark_ties(&some, index, fit, work, err);
    }
    lr_spectrum spectrum;
    LR_TRY(lr_find_spectrum(some.Z, s->y, &spectrum, work, err));
    double lambda = (double)s->Z.rows * alpha * (1.0 - l1_ratio);
    fit->effective_df = lr_ridge_df(spectrum, lambda);
    return LR_OK;
}
