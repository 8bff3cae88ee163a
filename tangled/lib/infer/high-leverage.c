/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 835244357. */
#include "residuals.h"
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <linreg/vector.h>

static bool has_intercept(const lr_fit *fit) {
    return fit->ols->levels != NULL ||
           (fit->ols->basis.cols > 0 && LR_AT(fit->ols->basis, 0, 0) != 0.0);
}

/* A within fit's rows are centred on their levels, a block at a time. */
static lr_status within_coordinates(const lr_fit *fit, lr_matrix F,
                                    lr_matrix *Q, lr_arena *work,
                                    lr_error *err) {
    lr_matrix B = fit->ols->basis,
              X = lr_new_matrix(work, lr_block_rows(F.rows, F.cols), F.cols);
    *Q = lr_new_matrix(work, F.rows, B.cols);
    LR_TRY(lr_arena_status(work, err));
    for (size_t first = 0; first < F.rows && B.cols > 0; first += X.rows) {
        X.rows = F.rows - first < X.rows ? F.rows - first : X.rows;
        lr_copy(lr_block(F, first, 0, X.rows, F.cols), X);
        lr_centre_on_levels(fit->ols->levels, NULL, first, X);
        for (size_t i = 0; i < X.rows && fit->weights != NULL; i++) {
            double root = sqrt(fit->weights[first + i]);
            for (size_t j = 0; j < X.cols; j++) {
                LR_AT(X, i, j) *= root;
            }
        }
        lr_multiply(X, lr_block(B, 1, 0, F.cols, B.cols),
                    lr_block(*Q, first, 0, X.rows, B.cols));
    }
    return LR_OK;
}

lr_status lr_find_leverages(const lr_fit *fit, lr_matrix features, lr_matrix *Q,
                            double *h, lr_arena *work, lr_error *err) {

    bool within = fit->ols && fit->ols->levels && features.rows == fit->rows;
    LR_TRY((within ? within_coordinates : lr_coordinates)(fit, features, Q,
                                                          work, err));
    lr_leverages(*Q, h);
    for (size_t i = 0; i < Q->rows && within; i++) {
        h[i] += lr_level_leverage(fit, i);
    }
    return LR_OK;
}

void lr_count_odd_rows(const lr_fit *fit, const double *x, size_t first,
                       size_t count, lr_odd_rows *odd) {
    if (first == 0 && count > 2 && has_intercept(fit)) {
        odd->usual = x[0] == x[1] ? x[0] : x[2];
    }
    for (size_t i = 0; i < count && odd->count < 2 && fit->rows > 2; i++) {
        odd->last = x[i] != odd->usual ? first + i : odd->last;
        odd->count += x[i] != odd->usual ? 1 : 0;
    }
}

/* Sets 1 - h to NaN for each row that alone makes some column vary. */
static void mark_sole_rows(const lr_fit *fit, lr_matrix F,
                           double *one_minus_h) {
    for (size_t j = 0; j < F.cols; j++) {
        lr_odd_rows odd = {0};
        lr_count_odd_rows(fit, lr_column(F, j), 0, F.rows, &odd);
        if (odd.count == 1 && one_minus_h[odd.last] < 0.5) {
            one_minus_h[odd.last] = NAN;
        }
    }
}

/* Likewise for two rows that two columns pick out, as a level's intercept and
 * slope do if it has no more. `pairs` has room for two places for each column.
 */
static void mark_sole_pairs(lr_matrix F, size_t *pairs, double *one_minus_h) {
    for (size_t j = 0; j < F.cols; j++) {
        size_t *at = pairs + 2 * j, count = 0;
        const double *x = lr_column(F, j);
        for (size_t i = 0; i < F.rows && count < 3; i++) {
            at[count % 2] = x[i] != 0.0 ? i : at[count % 2];
            count += x[i] != 0.0 ? 1 : 0;
        }
        if (count != 2 || one_minus_h[at[0]] > 1e-3 ||
            one_minus_h[at[1]] > 1e-3) {
            at[0] = at[1] = 0;
            continue;
        }
        bool sole = isnan(one_minus_h[at[0]]) || isnan(one_minus_h[at[1]]);
        for (size_t k = 0; k < j && !sole; k++) {
            const double *z = lr_column(F, k);
            sole = pairs[2 * k] == at[0] && pairs[2 * k + 1] == at[1] &&
                   fabs(x[at[0]] / x[at[1]] * (z[at[1]] / z[at[0]]) - 1) > 1e-6;
        }
        if (sole) {
            one_minus_h[at[0]] = one_minus_h[at[1]] = NAN;
        }
    }
}

lr_status lr_fit_without(const lr_fit *fit, lr_source others, const size_t *out,
                         lr_fit *rest, lr_error *err) {
    const lr_levels *l = fit->ols->levels;
    lr_arena work = {0};
    size_t *level =
        lr_new_array(&work, l != NULL ? others.rows : 0, sizeof *level);
    LR_TRY(lr_arena_status(&work, err));
    for (size_t i = 0, k = 0; l != NULL && k < others.rows; i++) {
        level[k] = l->of_row[i];
        k += i - k >= fit->rows - others.rows || out[i - k] != i ? 1 : 0;
    }
    lr_fit_options o = {.no_intercept = !has_intercept(fit)};
    lr_status status =
        lr_fit_within(others, level, l != NULL ? l->count : 0, o, rest, err);
    lr_arena_free(&work);
    return status;
}

/* The features, the residuals and the weights of every row but i. */
static lr_status fit_without(const lr_fit *fit, lr_matrix F, size_t i,
                             lr_matrix room, lr_fit *rest, lr_error *err) {
    size_t m = room.rows, n = F.cols;
    lr_copy(lr_block(F, 0, 0, i, n), room);
    lr_copy(lr_block(F, i + 1, 0, m - i, n), lr_block(room, i, 0, m - i, n));
    double *r = lr_column(room, n), *weights = lr_column(room, n + 1);
    for (size_t k = 0; k < m; k++) {
        r[k] = fit->residuals[k < i ? k : k + 1];
        weights[k] = fit->weights ? fit->weights[k < i ? k : k + 1] : 1.0;
    }

    return lr_fit_without(
        fit,
        lr_matrix_source(lr_block(room, 0, 0, m, n), r,
                         fit->weights != NULL ? weights : NULL),
        &i, rest, err);
}

lr_status lr_norm_without_row(const lr_fit *fit, lr_matrix F, size_t i,
                              double *norm, lr_error *err) {
    lr_arena work = {0};
    lr_fit rest;
    lr_matrix room = lr_new_matrix(&work, F.rows - 1, F.cols + 2);
    lr_status status = lr_arena_status(&work, err);
    if (status == LR_OK) {
        status = fit_without(fit, F, i, room, &rest, err);
    }
    if (status == LR_OK) {
        *norm = rest.miss > fit->ols->rounding ? rest.miss : 0.0;
        lr_fit_free(&rest);
    }
    lr_arena_free(&work);
    return status;
}

double lr_measure_by_refit(const lr_fit *fit, const lr_fit *rest, size_t i,
                           lr_matrix x, double *a, double *residual) {
    double root = fit->weights ? sqrt(fit->weights[i]) : 1.0;
    const lr_levels *l = rest->ols->levels;
    size_t g = l != NULL ? fit->ols->levels->of_row[i] : 0;

    double *along = a + x.cols + 1,
           error = fit->residuals[i] -
                   (l ? lr_level_means(l, x.cols)[g].high : rest->y_mean);
    a[0] = root;
    for (size_t j = 0; j < x.cols; j++) {
        double centred =
            l ? lr_less_mean(LR_AT(x, 0, j), lr_level_means(l, j)[g])
              : LR_AT(x, 0, j) - rest->mean[j];
        a[j + 1] = root * centred;
        error -= rest->theta[j + 1] * centred;
    }
    lr_transpose_times(rest->ols->basis, a, along);
    double of_level = l != NULL ? root * root / l->weight[g] : 0.0;
    double one_minus_h =
        1.0 / (1.0 + of_level + lr_dot(along, along, rest->ols->basis.cols));
    *residual = root * error * one_minus_h;
    return one_minus_h;
}

static void compare(const lr_fit *fit, const lr_fit *rest, lr_matrix F,
                    size_t i, double *a, lr_measured_rows *rows) {
    size_t next = rows->change.rows++;
    double at_means = rest->y_mean;
    for (size_t j = 0; j < F.cols; j++) {
        at_means += rest->theta[j + 1] * (fit->mean[j] - rest->mean[j]);
        LR_AT(rows->change, next, j + 1) = rest->theta[j + 1];
    }
    LR_AT(rows->change, next, 0) = at_means;
    rows->one_minus_h[i] = lr_measure_by_refit(
        fit, rest, i, lr_block(F, i, 0, 1, F.cols), a, &rows->residual[i]);
    rows->refitted[i] = true;
}

static lr_status refit(const lr_fit *fit, lr_matrix F, double margin,
                       size_t count, lr_measured_rows *rows, lr_arena *work,
                       lr_error *err) {
    lr_matrix room = lr_new_matrix(work, F.rows - 1, F.cols + 2);
    double *a = lr_new_vector(work, 2 * F.cols + 2);
    rows->change = lr_new_matrix(work, count, F.cols + 1);
    rows->change.rows = 0;
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0; i < F.rows; i++) {
        if (rows->one_minus_h[i] <= margin) {
            lr_fit rest;
            LR_TRY(fit_without(fit, F, i, room, &rest, err));
            rows->one_minus_h[i] = NAN;
            if (rest.rank >= fit->rank) {
                compare(fit, &rest, F, i, a, rows);
            }
            lr_fit_free(&rest);
            rows->leverage[i] = 1.0 - fmax(rows->one_minus_h[i], 0.0);
        }
    }
    return LR_OK;
}

lr_status lr_measure_rows(const lr_fit *fit, lr_matrix features,
                          lr_measured_rows *rows, lr_arena *work,
                          lr_error *err) {
    size_t m = fit->rows, count = 0;
    *rows = (lr_measured_rows){.leverage = lr_new_vector(work, m)};
    rows->one_minus_h = lr_new_vector(work, m);
    rows->residual = lr_new_vector(work, m);
    rows->refitted = lr_new_array(work, m, sizeof(bool));
    LR_TRY(
        lr_find_leverages(fit, features, &rows->Q, rows->leverage, work, err));
    for (size_t i = 0; i < m; i++) {
        rows->one_minus_h[i] = m > fit->rank && !lr_is_alone(fit, i)
                                   ? 1.0 - rows->leverage[i]
                                   : (double)NAN;
        rows->residual[i] = lr_weighted_residual(fit, i);
    }
    size_t *pairs = lr_new_array(work, 2 * features.cols, sizeof *pairs);
    LR_TRY(lr_arena_status(work, err));
    mark_sole_rows(fit, features, rows->one_minus_h);
    mark_sole_pairs(features, pairs, rows->one_minus_h);
    double margin = lr_leverage_margin(fit);
    for (size_t i = 0; i < m; i++) {
        count += rows->one_minus_h[i] <= margin ? 1 : 0;
        rows->leverage[i] =
            isnan(rows->one_minus_h[i]) ? 1.0 : rows->leverage[i];
    }
    return count > 0 ? refit(fit, features, margin, count, rows, work, err)
                     : LR_OK;
}
