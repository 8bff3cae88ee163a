/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 750555088. */
#include "../design/inputs.h"
#include "restrictions.h"
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <linreg/vector.h>
#include <math.h>
#include <stdlib.h>

#define MOST_WALD_WORK 1e10 /* entries of S, over all the steps */

/* Takes from v its part along the orthonormal columns of K. */
static void project_off(lr_matrix K, double *v) {
    for (size_t k = 0; k < 2 * K.cols; k++) { /* twice, for accuracy */
        const double *axis = lr_column(K, k % K.cols);
        lr_axpy(-lr_dot(axis, v, K.rows), axis, v, K.rows);
    }
}

/* One wild row makes a few axes' scores huge, and cannot move this. */
static double median_above_zero(double *x, size_t n) {
    qsort(x, n, sizeof *x, lr_compare_numbers);
    size_t zeros = 0;
    while (zeros + 1 < n && x[zeros] == 0.0) {
        zeros++;
    }
    return x[(zeros + n) / 2];
}

/* The residual starts as P z. NaN if the matrix is singular, or nearly so. */
static lr_status wald_by_gradients(const lr_scores *s, lr_matrix K,
                                   double *residual, double *statistic,
                                   lr_arena *work, lr_error *err) {
    size_t n = s->axes;
    double *z = lr_copy_vector(work, s->blind, n), *p = lr_new_vector(work, n);
    double *y = lr_new_vector(work, s->U.rows),
           *room = lr_new_vector(work, s->rows);
    double *sorted = lr_copy_vector(work, s->squares, n);
    LR_TRY(lr_arena_status(work, err));
    project_off(K, z);
    double typical = median_above_zero(sorted, n), sum = 0.0, before = INFINITY;
    double each = (double)(4 * s->rows + s->U.rows * s->U.cols);
    size_t steps =
        lr_norm(z, n) > 1.0
            ? 0
            : (size_t)fmin(20.0 * (double)n, fmax(MOST_WALD_WORK / each, 200));
    for (*statistic = NAN; steps > 0; steps--) {
        for (size_t k = 0; k < n; k++) {
            z[k] = residual[k] /
                   fmin(fmax(s->squares[k], 1e-8 * typical), 1e4 * typical);
        }
        project_off(K, z);
        double left = lr_dot(residual, z, n);
        if (left <= 1e-16 * sum) {
            *statistic = sum;
            break;
        }
        for (size_t k = 0; k < n; k++) {
            p[k] = z[k] + left / before * p[k];
        }
        lr_scores_times(s, p, y, room);
        double curvature = lr_dot(y, y, s->U.rows);
        if (!(curvature > 1e-18 * typical * lr_dot(p, p, n))) {
            break;
        }
        lr_scores_transpose_times(s, y, z, room);
        lr_axpy(-left / curvature, z, residual, n);
        project_off(K, residual);
        sum += left / curvature * left;
        before = left;
    }
    return LR_OK;
}

static lr_status test_span(const lr_model *model, lr_matrix A,
                           const double *rounding, bool constant,
                           lr_fit *smaller, lr_term_test *test, lr_arena *work,
                           lr_error *err) {
    const lr_absorbed *a = model->absorbed;
    const lr_levels *l = a->within.fit.ols->levels;
    const lr_covariance *u = &model->covariance;
    size_t n = A.rows, ones = constant ? 1 : 0;
    /* Where the span is that of the dense columns, they need not cancel. */
    double *z = lr_copy_vector(
        work, A.data == a->columns.data ? a->effects : a->fitted, n);
    lr_matrix Q, K = lr_new_matrix(work, n, A.cols + 1);
    LR_TRY(lr_arena_status(work, err));

    for (size_t g = 0; g < l->count; g++) {
        K.data[l->R.rows + g] = sqrt(l->weight[g]);
    }
    double norm = lr_norm(K.data, n);
    lr_divide(K.data, norm, n);
    if (!constant && !model->design.no_intercept) {
        lr_axpy(a->mean * norm, K.data, z, n);
    }
    lr_fit_options o = {.no_intercept = true, .rounding = rounding};
    LR_TRY(lr_least_squares(A, z, o, smaller, err));
    LR_TRY(lr_coordinates(smaller, A, &Q, work, err));
    lr_copy(Q, lr_block(K, 0, ones, n, Q.cols));
    K.cols = ones + Q.cols;
    project_off(lr_block(K, 0, 0, n, ones), smaller->residuals);
    size_t q = n > K.cols ? n - K.cols : 0;
    norm = q > 0 ? lr_norm(smaller->residuals, n) : 0.0;
    double statistic =
        u->kind == LR_CLASSICAL ? pow(norm / u->sigma, 2) : (double)NAN;
    test->sum_sq = u->kind == LR_CLASSICAL ? norm * norm : (double)NAN;
    if (u->kind != LR_CLASSICAL && !isnan(lr_f_of_wald(u, 0.0, q, q).f)) {
        LR_TRY(wald_by_gradients(a->scores, K, smaller->residuals, &statistic,
                                 work, err));
    }
    test->test = lr_f_of_wald(u, statistic, q, q);
    return LR_OK;
}

lr_status lr_test_span(const lr_model *model, lr_matrix A,
                       const double *rounding, bool constant,
                       lr_term_test *test, lr_error *err) {
    lr_arena work = {0};
    lr_fit smaller = {0};
    lr_status status =
        test_span(model, A, rounding, constant, &smaller, test, &work, err);
    lr_fit_free(&smaller);
    lr_arena_free(&work);
    return status;
}
