/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 3541155864. */
#include "absorbed.h"
#include <linreg/kernels.h>
#include <linreg/random.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

typedef struct {
    const lr_design *d;
    const lr_levels *l;
    const lr_fit *within;
    lr_fit *fit;
    double *mean;   /* of each dense column; 0 with no intercept */
    double *raw;    /* the norm of each, about zero */
    lr_matrix away; /* each level's means, less any baseline's; a column each */
    double weight;
} restorer;

static double dd_difference(lr_dd a, lr_dd b) {
    return lr_dd_add(a, lr_dd_negate(b)).high;
}

/* The coordinates of a value that each level has, less their mean if there is
 * an intercept. Returns that mean. */
static double place_on_levels(const restorer *r, const lr_dd *x, double *v) {
    const lr_levels *l = r->l;
    lr_dd mean = {0.0, 0.0};
    for (size_t pass = 0; pass < 3 * lr_baselines(r->d); pass++) {
        double more = 0.0;
        for (size_t g = 0; g < l->count; g++) {
            more += l->weight[g] / r->weight * dd_difference(x[g], mean);
        }
        mean = lr_dd_add(mean, (lr_dd){more, 0.0});
    }
    for (size_t g = 0; g < l->count; g++) {
        v[l->R.rows + g] =
            sqrt(l->weight[g]) * dd_difference(x[g], mean);
    }
    return mean.high;
}

static void measure_columns(restorer *r, lr_absorbed *a) {
    const lr_levels *l = r->l;
    for (size_t g = 0; g < l->count; g++) {
        r->weight += l->weight[g];
    }
    lr_copy(l->R, lr_block(a->columns, 0, 0, l->R.rows, l->R.cols));
    a->mean = place_on_levels(r, lr_level_means(l, l->R.cols), a->fitted);
    lr_times(l->R, r->within->theta + 1, a->fitted);
    place_on_levels(r, l->intercept, a->effects);
    for (size_t j = 0; j < l->R.cols; j++) {
        double *x = lr_column(a->columns, j);
        const lr_dd *means = lr_level_means(l, j);
        r->mean[j] = place_on_levels(r, means, x);
        double norm = lr_norm(x, a->columns.rows);
        r->raw[j] = hypot(norm, r->mean[j] * sqrt(r->weight));
        double noise = (l->epsilon[j] + 1e-30) * r->raw[j];
        a->rounding[j] = norm > noise ? 1e-13 + noise / norm : 2.0;
        size_t place = lr_dense_place(r->d, j + 1);
        r->fit->mean[place - 1] = r->mean[j];
        r->fit->ols->scale[place - 1] = norm > noise    ? norm
                                        : r->raw[j] > 0 ? r->raw[j]
                                                        : 1.0;
        for (size_t g = 0; g < l->count; g++) {
            lr_dd from = r->d->no_intercept ? (lr_dd){0.0, 0.0}
                         : g > 0            ? means[0]
                                            : (lr_dd){r->mean[j], 0.0};
            LR_AT(r->away, j, g) = dd_difference(means[g], from);
        }
    }
}

/* Carries a change v in the dense slopes over to every coefficient. */
static void carry_over(const restorer *r, const double *v, double *all) {
    for (size_t j = 0; j < r->away.rows; j++) {
        all[lr_dense_place(r->d, j + 1)] = v[j];
    }
    for (size_t g = 0; g < r->l->count; g++) {
        all[lr_level_place(r->d, g)] =
            -lr_dot(lr_column(r->away, g), v, r->away.rows);
    }
}

static void restore_basis(const restorer *r) {
    lr_ols *ols = r->fit->ols;
    lr_matrix T = r->within->ols->basis;
    for (size_t k = 0; k < T.cols; k++) {
        carry_over(r, lr_column(T, k) + 1, lr_column(ols->basis, k));
    }
    for (size_t g = 0; g < r->l->count; g++) {
        size_t place = lr_level_place(r->d, g);
        double w = r->l->weight[g];
        if (!r->d->no_intercept) { /* the baseline's axis is dense */
            LR_AT(ols->basis, place, T.cols) =
                (g == 0 ? 1.0 : -1.0) / sqrt(r->l->weight[0]);
        }
        if (place > 0) {
            ols->diagonal[place] = 1.0 / sqrt(w);
            ols->scale[place - 1] = sqrt(
                r->d->no_intercept ? w : w * fmax(1.0 - w / r->weight, 1e-32));
        }
    }
}

static void restore_coefficients(const restorer *r) {
    lr_fit *fit = r->fit;
    for (size_t j = 1; j <= r->within->cols; j++) {
        size_t place = lr_dense_place(r->d, j);
        fit->theta[place] = r->within->theta[j];
        fit->ols->low[place] = r->within->ols->low[j];
    }
    for (size_t g = 0; g < r->l->count; g++) {
        size_t place = lr_level_place(r->d, g);
        lr_dd theta = r->l->intercept[g];
        if (g > 0 && !r->d->no_intercept) {
            theta = lr_dd_add(theta, lr_dd_negate(r->l->intercept[0]));
        }
        fit->theta[place] = theta.high;
        fit->ols->low[place] = theta.low;
    }
    memset(fit->identified, true, fit->cols + 1);
}

/* Completes the within fit's row space to a square orthonormal V, in its
 * standardised units. The new columns are its null space. */
static void complete_row_space(const lr_fit *within, lr_matrix V) {
    size_t n = V.rows, k = 0;
    for (; k < within->ols->basis.cols; k++) {
        for (size_t j = 0; j < n; j++) {
            LR_AT(V, j, k) =
                LR_AT(within->ols->basis, j + 1, k) * within->ols->scale[j];
        }
        lr_divide(lr_column(V, k), lr_norm(lr_column(V, k), n), n);
    }
    for (size_t j = 0; j < n && k < n; j++) {
        double *v = memset(lr_column(V, k), 0, n * sizeof *v);
        v[j] = 1.0;
        for (size_t i = 0; i < 2 * k; i++) { /* twice, for accuracy */
            lr_axpy(-lr_dot(lr_column(V, i % k), v, n), lr_column(V, i % k), v,
                    n);
        }
        double left = lr_norm(v, n);
        lr_divide(v, left > 0.0 ? left : 1.0, n);
        k += left * left > 0.25 / (double)n ? 1 : 0;
    }
}

/* The same for a null vector, with the intercept itself in the first place.
 * What rounding could explain is made 0. Returns the rounding of the fit's
 * change. */
static double carry_null_vector(const restorer *r, double *v, double *all) {
    const lr_levels *l = r->l;
    size_t n = r->away.rows;
    double rounding = 0.0;
    for (size_t j = 0; j < n; j++) {
        v[j] = r->within->identified[j + 1] ? 0.0
                                            : v[j] / r->within->ols->scale[j];
        rounding += fabs(v[j]) * l->epsilon[j] * r->raw[j];
    }
    carry_over(r, v, all);
    all[0] -= lr_dot(r->mean, v, n);
    for (size_t g = 0; g < l->count; g++) {
        double noise = 0.0, *x = &all[lr_level_place(r->d, g)];
        for (size_t j = 0; j < n; j++) {
            double spread =
                r->fit->ols->scale[lr_dense_place(r->d, j + 1) - 1] /
                sqrt(r->weight);
            double values = fabs(lr_level_means(l, j)[g].high) +
                            fabs(lr_level_means(l, j)->high);
            noise +=
                fabs(v[j]) * (1e-11 * (fabs(LR_AT(r->away, j, g)) + spread) +
                              fmax(l->epsilon[j], 1e-15) * values);
        }
        *x = fabs(*x) > noise ? *x : 0.0;
    }
    return rounding;
}

static lr_status settle_dependence(const restorer *r, lr_arena *work,
                                   lr_error *err) {
    lr_fit *fit = r->fit, step;
    size_t n = r->within->cols, rank = r->l->R.rows, p = fit->cols + 1;
    lr_matrix V = lr_new_matrix(work, n, n),
              N = lr_new_matrix(work, p, n - rank);
    lr_matrix S = lr_new_matrix(work, p - 1, N.cols + 1); /* standardised */
    LR_TRY(lr_arena_status(work, err));
    complete_row_space(r->within, V);
    lr_random rng = lr_random_seed(1);
    for (size_t k = 0; k <= N.cols; k++) {
        double *x = k < N.cols ? lr_column(N, k) : fit->theta;
        double rounding =
            k < N.cols ? carry_null_vector(r, lr_column(V, rank + k), x) : 0.0;
        for (size_t j = 1; j < p; j++) {
            LR_AT(S, j - 1, k) = x[j] * fit->ols->scale[j - 1];
        }
        double least =
            fmax(1e-7 * lr_norm(lr_column(S, k), p - 1), 10 * rounding);
        if (k < N.cols && least > 0.0) {
            lr_axpy((1.0 + lr_uniform(&rng)) / least, x, fit->ols->null, p);
        }
    }
    fit->ols->null[0] += lr_dot(fit->mean, fit->ols->null + 1, p - 1);
    LR_TRY(
        lr_least_squares(lr_block(S, 0, 0, p - 1, N.cols), lr_column(S, N.cols),
                         (lr_fit_options){.no_intercept = true}, &step, err));
    for (size_t k = 0; k < N.cols; k++) {
        lr_axpy(-step.theta[k + 1], lr_column(N, k), fit->theta, p);
        for (size_t j = 0; j < p; j++) {
            fit->identified[j] &= LR_AT(N, j, k) == 0.0;
        }
    }
    lr_fit_free(&step);
    return LR_OK;
}

/* Finds the sensitivities, and makes 0 what refinement cannot tell from 0. */
static void finish_levels(const restorer *r) {
    lr_fit *fit = r->fit;
    lr_ols *ols = fit->ols;
    lr_dd centre = {0.0, 0.0};
    double of_means = 0.0;
    for (size_t j = fit->cols + 1; j-- > 0;) {
        double reach = j > 0 ? ols->diagonal[j] : of_means;
        for (size_t k = 0; k < ols->basis.cols; k++) {
            reach = hypot(reach, LR_AT(ols->basis, j, k));
        }
        if (fabs(fit->theta[j]) <= r->l->floor * reach) {
            fit->theta[j] = ols->low[j] = 0.0;
        }
        lr_dd mean = {j > 0 ? fit->mean[j - 1] : 1.0, 0.0};
        centre = lr_dd_add(
            centre, lr_dd_multiply(mean, (lr_dd){fit->theta[j], ols->low[j]}));
        of_means += fabs(mean.high) * reach;
        if (j > 0) {
            fit->sensitivity[j] = fit->identified[j] ? reach * ols->scale[j - 1]
                                                     : (double)INFINITY;
        }
    }
    fit->y_mean = centre.high;
}

lr_status lr_restore_levels(lr_model *model, lr_arena *work, lr_error *err) {
    lr_absorbed *a = model->absorbed;
    lr_fit *fit = &model->fit, *within = &a->within.fit;
    const lr_levels *l = within->ols->levels;
    size_t n = within->cols, p = model->design.count + 1, rank = l->R.rows;
    *fit = *within; /* whose residuals and weights it shares */
    fit->arena = (lr_arena){0};
    fit->cols = p - 1;
    lr_arena *arena = &model->arena;
    lr_ols ols = {lr_new_matrix(arena, p, rank + lr_baselines(&model->design)),
                  .rounding = within->ols->rounding};
    double **vectors[] = {&fit->theta, &fit->sensitivity, &fit->mean,
                          &ols.null, &ols.low, &ols.scale,
                          &ols.diagonal, &a->rounding};
    for (size_t k = 0; k < sizeof vectors / sizeof *vectors; k++) {
        *vectors[k] = lr_new_vector(arena, p);
    }
    fit->identified = lr_new_array(arena, p, sizeof(bool));
    fit->ols = lr_new_array(arena, 1, sizeof ols);
    a->columns = lr_new_matrix(arena, rank + l->count, n);
    a->effects = lr_new_vector(arena, rank + l->count);
    a->fitted = lr_new_vector(arena, rank + l->count);
    restorer r = {&model->design,
                  l,
                  within,
                  fit,
                  lr_new_vector(work, n),
                  lr_new_vector(work, n),
                  lr_new_matrix(work, n, l->count),
                  0.0};
    LR_TRY(lr_arena_status(arena, err));
    LR_TRY(lr_arena_status(work, err));
    *fit->ols = ols;
    measure_columns(&r, a);
    restore_basis(&r);
    restore_coefficients(&r);
    LR_TRY(rank < n ? settle_dependence(&r, work, err) : LR_OK);
    finish_levels(&r);
    return LR_OK;
}
