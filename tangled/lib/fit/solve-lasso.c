/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3568461148. */
#include "solvers.h"
#include <linreg/descent.h>
#include <linreg/lasso.h>
#include <linreg/ridge.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* The columns that are active, or with `tied` those whose |c| is at least
 * that, as a problem of their own. `index` gets their places in the whole. */
static lr_status gather_columns(const lr_problem *s, const double *w,
                                double tied, lr_problem *some, size_t *index,
                                lr_arena *work, lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols, count = 0;
    double *r = lr_new_vector(work, m), *g = lr_new_vector(work, n);
    LR_TRY(lr_arena_status(work, err));
    lr_gradient(s->Z, s->y, w, r, g);
    for (size_t j = 0; j < n; j++) {
        if (w[j] != 0.0 || fabs(g[j]) >= tied) {
            index[count++] = j;
        }
    }
    LR_TRY(lr_new_problem(some, m, count, work, err));
    some->y = s->y;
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
                           lr_solution *x, lr_arena *work, lr_error *err) {
    lr_rank own;
    LR_TRY(lr_find_rank(tied, &own, work, err));
    x->identified[0] = own.identified[0];
    for (size_t k = 0; k < tied->Z.cols; k++) {
        x->identified[index[k] + 1] = own.identified[k + 1];
    }
    x->df = (double)own.rank;
    return LR_OK;
}

lr_status lr_solve_lasso(const lr_problem *s, lr_fit_options o, lr_solution *x,
                         lr_arena *work, lr_error *err) {
    size_t n = s->Z.cols, *index = lr_new_array(work, n, sizeof *index);
    LR_TRY(lr_arena_status(work, err));
    double alpha = o.strength, l1_ratio = lr_l1_ratio_of(o);
    lr_matrix w = {x->w, n, 1, n + 1};
    LR_TRY(lr_screened_path(s->Z, s->y, &alpha, l1_ratio, w, err));
    x->solver = LR_COORDINATE_DESCENT;

    bool may_tie = l1_ratio == 1.0 && alpha < lr_alpha_max(s->Z, s->y);
    double slack = 1e-11 * lr_norm(s->y, s->Z.rows) / s->length;
    double tied = may_tie ? alpha * (1.0 - 1e-9) - slack : (double)INFINITY;
    lr_problem some;
    LR_TRY(gather_columns(s, x->w, tied, &some, index, work, err));
    if (l1_ratio == 1.0) {
        return mark_ties(&some, index, x, work, err);
    }
    lr_spectrum spectrum;
    LR_TRY(lr_find_spectrum(some.Z, s->y, &spectrum, work, err));
    x->df = lr_ridge_df(spectrum, (double)s->Z.rows * alpha * (1.0 - l1_ratio));
    return LR_OK;
}
