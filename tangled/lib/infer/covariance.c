/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 86897854. */
#include "residuals.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/random.h>
#include <linreg/solve.h>
#include <linreg/vector.h>

const char *lr_errors_name(lr_errors kind) {
    static const char *const names[] = {"classical", "hc0", "hc1",
                                        "hc2", "hc3", "cluster"};
    return kind <= LR_CLUSTER ? names[kind] : "unknown";
}

static double adjusted_residual(double r, double one_minus_h, lr_errors kind,
                                size_t m, size_t nu) {
    switch (kind) {
    case LR_HC1:
        return r * sqrt((double)m / (double)nu);
    case LR_HC2:
        return r / sqrt(one_minus_h);
    case LR_HC3:
        return r / one_minus_h;
    default:
        return r;
    }
}

/* A square L with L L' = S'S, where S has no fewer rows than columns. */
static lr_status root_of_gram(lr_matrix S, lr_matrix *L, lr_arena *work,
                              lr_error *err) {
    lr_matrix R = lr_new_matrix(work, S.cols, S.cols);
    double *unused = lr_new_vector(work, S.rows + S.cols);
    *L = lr_new_matrix(work, S.cols, S.cols);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_triangularise(S, unused, R, unused + S.rows, err));
    lr_transpose(R, *L);
    return LR_OK;
}

static lr_status add_changes(lr_matrix change, lr_covariance *u,
                             lr_arena *arena, lr_arena *work, lr_error *err) {
    size_t p = u->root.rows;
    lr_matrix S = lr_new_matrix(work, p + change.rows, p), L;
    LR_TRY(lr_arena_status(work, err));
    lr_transpose(u->root, lr_block(S, 0, 0, u->root.cols, p));
    lr_copy(change, lr_block(S, p, 0, change.rows, p));
    LR_TRY(root_of_gram(S, &L, work, err));
    u->root = lr_new_matrix(arena, p, p);
    LR_TRY(lr_arena_status(arena, err));
    lr_copy(L, u->root);
    return LR_OK;
}

/* Adds to `sum` a random multiple of each right singular vector of the
 * cluster's rows of Q whose singular value is 1. */
static lr_status add_cluster_directions(lr_matrix Q, const size_t *cluster,
                                        size_t g, lr_random *rng, double *sum,
                                        lr_arena *work, lr_error *err) {
    size_t size = 0, p = Q.cols;
    for (size_t i = 0; i < Q.rows; i++) {
        size += cluster[i] == g ? 1 : 0;
    }
    bool tall = size >= p;
    size_t n = tall ? p : size;
    lr_matrix A = lr_new_matrix(work, tall ? size : p, n);
    lr_matrix V = lr_new_matrix(work, n, n);
    double *sigma = lr_new_vector(work, n);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0, row = 0; i < Q.rows; i++) {
        for (size_t k = 0; k < p && cluster[i] == g; k++) {
            LR_AT(A, tall ? row : k, tall ? k : row) = LR_AT(Q, i, k);
        }
        row += cluster[i] == g ? 1 : 0;
    }
    LR_TRY(lr_svd(A, sigma, V, err));
    for (size_t k = 0; k < n && sigma[k] > 1.0 - 1e-12; k++) {
        double factor = 1e5 * (1.0 + lr_uniform(rng));
        lr_axpy(factor, lr_column(tall ? V : A, k), sum, p);
    }
    return LR_OK;
}

/* Only a cluster whose leverages add up to 1 or more can have such a vector. */
static lr_status find_cluster_directions(const lr_measured_rows *rows,
                                         const size_t *cluster, size_t count,
                                         double *sum, lr_arena *work,
                                         lr_error *err) {
    lr_random rng = lr_random_seed(2);
    double *total = lr_new_vector(work, count);
    LR_TRY(lr_arena_status(work, err));
    for (size_t i = 0; i < rows->Q.rows; i++) {
        total[cluster[i]] += rows->leverage[i];
    }
    for (size_t g = 0; g < count; g++) {
        if (total[g] > 1.0 - 1e-9) {
            LR_TRY(add_cluster_directions(rows->Q, cluster, g, &rng, sum, work,
                                          err));
        }
    }
    return LR_OK;
}

/* Adds the directions of the rows whose leverage is 1, by random factors. */
static void find_null_direction(const lr_fit *fit, const lr_measured_rows *rows,
                                double *sum, lr_covariance *u) {
    lr_random rng = lr_random_seed(1);
    for (size_t i = 0; i < fit->rows; i++) {
        if (isnan(rows->one_minus_h[i])) {
            double factor = 1e7 * (1.0 + lr_uniform(&rng));
            for (size_t k = 0; k < fit->rank; k++) {
                sum[k] += factor * LR_AT(rows->Q, i, k);
            }
        }
    }
    for (size_t k = 0; k < fit->rank && u->kind == LR_CLUSTER; k++) {
        sum[k] += 1e-9 * (0.5 + lr_uniform(&rng));
    }
    lr_times(fit->ols->basis, sum, u->null);
}

static bool is_set_aside(const lr_measured_rows *rows, size_t i,
                         lr_errors kind) {
    return isnan(rows->one_minus_h[i]) || (rows->refitted[i] && kind == LR_HC3);
}

static lr_status sandwich(const lr_fit *fit, lr_matrix features,
                          const size_t *cluster, size_t count,
                          lr_covariance *u, lr_arena *arena, lr_arena *work,
                          lr_error *err) {
    size_t m = fit->rows, p = fit->rank;
    lr_measured_rows rows;
    double *sum = lr_new_vector(work, p);
    LR_TRY(lr_measure_rows(fit, features, &rows, work, err));
    if (cluster != NULL) {
        LR_TRY(find_cluster_directions(&rows, cluster, count, sum, work, err));
    }
    find_null_direction(fit, &rows, sum, u);
    lr_matrix B = fit->ols->basis, Q = rows.Q, S = Q, Ct;
    if (cluster == NULL) {
        for (size_t i = 0; i < m; i++) {
            double tau = adjusted_residual(rows.residual[i], rows.one_minus_h[i],
                                           u->kind, m, m - p);
            bool aside = is_set_aside(&rows, i, u->kind);
            for (size_t k = 0; k < p; k++) {
                LR_AT(S, i, k) *= aside ? 0.0 : tau;
            }
        }
    } else {
        S = lr_new_matrix(work, count > p ? count : p, p);
        LR_TRY(lr_arena_status(work, err));
        double G = (double)count;
        double scale = sqrt(G / (G - 1) * (double)(m - 1) / (double)(m - p));
        for (size_t k = 0; k < p; k++) {
            for (size_t i = 0; i < m; i++) {
                LR_AT(S, cluster[i], k) += scale * rows.residual[i] * LR_AT(Q, i, k);
            }
        }
    }
    LR_TRY(root_of_gram(S, &Ct, work, err));
    lr_multiply(B, Ct, u->root);
    if (u->kind == LR_HC3 && rows.change.rows > 0) {
        LR_TRY(add_changes(rows.change, u, arena, work, err));
    }
    return LR_OK;
}

static lr_status infer(const lr_fit *fit, lr_matrix features, lr_errors kind,
                       const size_t *cluster, size_t count, lr_covariance *u,
                       lr_arena *arena, lr_error *err) {
    if (fit->ols == NULL) {
        return LR_FAIL(err, LR_INVALID, "standard errors need no penalty");
    }
    lr_matrix B = fit->ols->basis;
    *u = (lr_covariance){.kind = kind, .nu = fit->rows - fit->rank};
    u->nu = kind == LR_CLUSTER && u->nu > 0 ? count - 1 : u->nu;
    u->sigma = lr_sigma_of(fit);
    u->exact = fit->miss <= fit->ols->rounding;
    u->root = lr_new_matrix(arena, B.rows, u->nu > 0 ? B.cols : 0);
    u->null = lr_new_vector(arena, B.rows);
    lr_status status = lr_arena_status(arena, err);
    if (status != LR_OK || u->nu == 0) {
        return status;
    }
    lr_arena work = {0};
    if (kind != LR_CLASSICAL) {
        status = sandwich(fit, features, cluster, count, u, arena, &work, err);
    }
    for (size_t k = 0; k < B.cols && kind == LR_CLASSICAL; k++) {
        lr_axpy(u->sigma, lr_column(B, k), lr_column(u->root, k), B.rows);
    }
    for (size_t j = 0; j < B.rows; j++) {
        u->null[j] = u->sigma * (u->null[j] + fit->ols->null[j]);
    }
    lr_arena_free(&work);
    return status;
}

lr_status lr_infer(const lr_fit *fit, lr_matrix features, lr_errors kind,
                   lr_covariance *u, lr_arena *arena, lr_error *err) {
    if (kind > LR_HC3) {
        return LR_FAIL(err, LR_INVALID,
                       "this kind of errors is unknown, or needs clusters");
    }
    return infer(fit, features, kind, NULL, 0, u, arena, err);
}

lr_status lr_infer_clustered(const lr_fit *fit, lr_matrix features,
                             const size_t *cluster, size_t count,
                             lr_covariance *u, lr_arena *arena,
                             lr_error *err) {
    if (count < 2) {
        return LR_FAIL(err, LR_INVALID,
                       "clustered errors need at least 2 clusters");
    }
    for (size_t i = 0; i < fit->rows; i++) {
        if (cluster[i] >= count) {
            return LR_FAIL(err, LR_INVALID, "row %zu is in no cluster", i + 1);
        }
    }
    return infer(fit, features, LR_CLUSTER, cluster, count, u, arena, err);
}

bool lr_is_lost_to_rounding(const lr_covariance *u, const double *a,
                            double error) {
    double terms = 0.0;
    for (size_t k = 0; k < u->root.cols; k++) {
        double sum = 0.0;
        for (size_t j = 0; j < u->root.rows; j++) {
            sum += fabs(a[j] * LR_AT(u->root, j, k));
        }
        terms = fmax(terms, sum);
    }
    return DBL_EPSILON * terms > 1e-5 * error;
}

static bool is_known(const lr_covariance *u, const double *a, double error) {
    return u->nu > 0 && fabs(lr_dot(u->null, a, u->root.rows)) <= error &&
           !lr_is_lost_to_rounding(u, a, error);
}

double lr_standard_error(const lr_covariance *u, const double *a) {
    double error = 0.0;
    for (size_t k = 0; k < u->root.cols; k++) {
        error = hypot(error, lr_dot(lr_column(u->root, k), a, u->root.rows));
    }
    return is_known(u, a, error) ? error : (double)NAN;
}
