/* Tangled from chapters/12-uncertainty.nw; edit that file. Checksum 3138154161. */
#include "noise.h"
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <linreg/random.h>
#include <linreg/solve.h>
#include <linreg/vector.h>

const char *lr_errors_name(lr_errors kind) {
    static const char *const names[] = {"classical", "hc0", "hc1", "hc2",
                                        "hc3"};
    return kind <= LR_HC3 ? names[kind] : "unknown";
}

static double noise_of(double r, double h, lr_errors kind, size_t m,
                       size_t nu) {
    switch (kind) {
    case LR_HC1:
        return r * sqrt((double)m / (double)nu);
    case LR_HC2:
        return r / sqrt(1.0 - h);
    case LR_HC3:
        return r / (1.0 - h);
    default:
        return r;
    }
}

static lr_status sandwich(const lr_fit *fit, lr_matrix features,
                          lr_uncertainty *u, lr_arena *work, lr_error *err) {
    size_t m = fit->rows, p = fit->rank;
    lr_matrix Q, R = lr_new_matrix(work, p, p), Rt = lr_new_matrix(work, p, p);
    double *h = lr_new_vector(work, m), *lone = lr_new_vector(work, p);
    LR_TRY(lr_coordinates(fit, features, &Q, work, err));
    lr_settled_leverages(fit, Q, h);
    lr_random rng = lr_random_seed(1);
    for (size_t i = 0; i < m; i++) {
        double r = lr_weighted_residual(fit, i);
        double noise = h[i] < 1.0 ? noise_of(r, h[i], u->kind, m, u->nu) : 0.0;
        double factor = h[i] < 1.0 ? 0.0 : 1e7 * (1.0 + lr_uniform(&rng));
        for (size_t k = 0; k < p; k++) {
            lone[k] += factor * LR_AT(Q, i, k);
            LR_AT(Q, i, k) *= noise;
        }
    }
    lr_times(fit->basis, lone, u->blind);
    LR_TRY(lr_triangularise(Q, h, R, lone, err)); /* only R is wanted */
    lr_transpose(R, Rt);
    lr_multiply(fit->basis, Rt, u->root);
    return LR_OK;
}

lr_status lr_infer(const lr_fit *fit, lr_matrix features, lr_errors kind,
                   lr_uncertainty *u, lr_arena *arena, lr_error *err) {
    lr_matrix B = fit->basis;
    if (B.rows == 0 || kind > LR_HC3) {
        return LR_FAIL(err, LR_INVALID,
                       "standard errors need a known kind, and no penalty");
    }
    *u = (lr_uncertainty){.kind = kind, .nu = fit->rows - fit->rank};
    u->sigma = lr_sigma_of(fit);
    u->exact = fit->miss <= fit->rounding;
    u->root = lr_new_matrix(arena, B.rows, u->nu > 0 ? B.cols : 0);
    u->blind = lr_new_vector(arena, B.rows);
    lr_status status = lr_arena_status(arena, err);
    if (status != LR_OK || u->nu == 0) {
        return status;
    }
    lr_arena work = {0};
    if (kind != LR_CLASSICAL) {
        status = sandwich(fit, features, u, &work, err);
    }
    for (size_t k = 0; k < B.cols && kind == LR_CLASSICAL; k++) {
        lr_axpy(u->sigma, lr_column(B, k), lr_column(u->root, k), B.rows);
    }
    for (size_t j = 0; j < B.rows; j++) {
        u->blind[j] = u->sigma * (u->blind[j] + fit->blind[j]);
    }
    lr_arena_free(&work);
    return status;
}

double lr_standard_error(const lr_uncertainty *u, const double *a) {
    double error = 0.0;
    for (size_t k = 0; k < u->root.cols; k++) {
        error = hypot(error, lr_dot(lr_column(u->root, k), a, u->root.rows));
    }
    bool known = u->nu > 0 && fabs(lr_dot(u->blind, a, u->root.rows)) <= error;
    return known ? error : (double)NAN;
}
