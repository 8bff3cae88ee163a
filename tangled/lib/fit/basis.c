/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 340233657. */
#include "solvers.h"
#include <linreg/random.h>
#include <linreg/vector.h>
#include <math.h>

lr_status lr_basis_from_spectrum(const lr_problem *s, lr_spectrum reduced,
                                 lr_fit *fit, lr_arena *work, lr_error *err) {
    size_t n = s->Z.cols;
    fit->null = lr_new_vector(work, n);
    LR_TRY(lr_arena_status(work, err));
    lr_random rng = lr_random_seed(1);
    double doubt = 0.0;
    for (size_t j = 0; j < n; j++) {
        bool open = !fit->identified[j + 1];
        fit->null[j] = open ? 1.0 + lr_uniform(&rng) : 0.0;
        doubt = hypot(doubt, open ? s->rounding[j] : 0.0);
    }
    for (size_t k = 0; k < reduced.count; k++) {
        const double *v = lr_column(reduced.V, k);
        lr_axpy(-lr_dot(v, fit->null, n), v, fit->null, n);
    }
    double least =
        fmax(reduced.count > 0 ? 1e-7 * reduced.sigma[0] : 0, 10 * doubt);
    for (size_t j = 0; j < n; j++) {
        fit->null[j] = fit->identified[j + 1] ? 0.0 : fit->null[j] / least;
    }
    fit->basis = reduced.V;
    for (size_t k = 0; k < reduced.count; k++) {
        lr_divide(lr_column(fit->basis, k), reduced.sigma[k], n);
    }
    return LR_OK;
}

static double rounding_of(const lr_problem *s, const lr_fit *fit) {
    size_t m = s->Z.rows;
    bool descent = fit->solver == LR_GD || fit->solver == LR_SGD;
    double rounding =
        s->y_rounding + (descent ? 1e-8 : 1e-15) * lr_norm(s->y, m);
    for (size_t j = 0; j < s->Z.cols; j++) {
        rounding += fabs(fit->theta[j + 1]) * s->rounding[j];
    }
    return rounding;
}

lr_status lr_finish_basis(const lr_problem *s, lr_fit_options o, lr_fit *fit,
                          lr_error *err) {
    lr_matrix T = fit->basis;
    const double *null = fit->null;
    fit->basis = (lr_matrix){0};
    fit->null = NULL;
    if (lr_is_penalised(o)) {
        return lr_arena_status(&fit->arena, err);
    }
    size_t n = s->Z.cols, first = o.no_intercept ? 0 : 1;
    fit->basis = lr_new_matrix(&fit->arena, n + 1, first + T.cols);
    fit->null = lr_new_vector(&fit->arena, n + 1);
    LR_TRY(lr_arena_status(&fit->arena, err));
    if (first == 1) {
        LR_AT(fit->basis, 0, 0) = 1.0 / sqrt(s->weight);
    }
    double unit = sqrt((double)s->Z.rows / s->weight);
    for (size_t j = 0; j < n; j++) {
        for (size_t k = 0; k < T.cols; k++) {
            LR_AT(fit->basis, j + 1, first + k) =
                unit * LR_AT(T, j, k) / s->scale[j];
        }
        fit->null[j + 1] = null != NULL ? unit * null[j] / s->scale[j] : 0.0;
    }
    fit->rounding = rounding_of(s, fit) / unit;
    return LR_OK;
}
