/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2060515821. */
#include "solvers.h"
#include <linreg/vector.h>
#include <math.h>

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

lr_status lr_keep_basis(const lr_problem *s, lr_column_space space,
                        bool intercept, lr_fit *fit, lr_error *err) {
    size_t n = s->Z.cols, first = intercept ? 1 : 0;
    lr_matrix B = lr_new_matrix(&fit->arena, n + 1, first + space.T.cols);
    double *null = lr_new_vector(&fit->arena, n + 1);
    double *scale = lr_copy_vector(&fit->arena, s->scale, n);
    fit->ols = lr_new_array(&fit->arena, 1, sizeof *fit->ols);
    LR_TRY(lr_arena_status(&fit->arena, err));
    if (intercept) {
        LR_AT(B, 0, 0) = 1.0 / sqrt(s->weight);
    }
    double unit = sqrt((double)s->Z.rows / s->weight);
    for (size_t j = 0; j < n; j++) {
        for (size_t k = 0; k < space.T.cols; k++) {
            LR_AT(B, j + 1, first + k) =
                unit * LR_AT(space.T, j, k) / s->scale[j];
        }
        null[j + 1] = space.null ? unit * space.null[j] / s->scale[j] : 0.0;
        fit->sensitivity[j + 1] = space.sensitivity[j + 1];
    }
    *fit->ols = (lr_ols){B, null, rounding_of(s, fit) / unit, .scale = scale};
    return LR_OK;
}
