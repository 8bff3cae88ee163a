/* Tangled from chapters/03-inference.nw; edit that file. Checksum 2488843778. */
#include "../design/shift.h"
#include "residuals.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <string.h>

static void in_own_units(const lr_fit *fit, const lr_design *d,
                         const double *column, double *own) {
    memcpy(own, column, (fit->cols + 1) * sizeof *own);
    own[0] -= lr_dot(fit->mean, own + 1, fit->cols);
    lr_unshift(d, own);
}

lr_status lr_coefficient_errors(const lr_fit *fit, const lr_covariance *u,
                                const lr_design *d, double *errors,
                                lr_matrix *Lt, lr_arena *work, lr_error *err) {
    size_t p = fit->cols + 1;
    double *own = lr_new_vector(work, p);
    *Lt = lr_new_matrix(work, u->root.cols, p);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < u->root.cols; k++) {
        in_own_units(fit, d, lr_column(u->root, k), own);
        lr_copy((lr_matrix){own, 1, p, 1}, lr_block(*Lt, k, 0, 1, p));
    }
    own[0] = 1.0;
    memcpy(own + 1, fit->mean, fit->cols * sizeof *own);
    bool lost = lr_is_lost_to_rounding(u, own, lr_norm(Lt->data, Lt->rows));
    in_own_units(fit, d, u->null, own);
    for (size_t j = 0; j < p; j++) {
        double error = lr_norm(lr_column(*Lt, j), Lt->rows);
        error = u->diagonal != NULL ? hypot(error, u->diagonal[j]) : error;
        bool known = u->nu > 0 && fit->identified[j] && fabs(own[j]) <= error;
        errors[j] = known && !(j == 0 && lost) ? error : (double)NAN;
    }
    return LR_OK;
}

/* Fills V too, if it has any rows. */
static lr_status errors_of_fit(const lr_fit *fit, lr_matrix features,
                               lr_errors kind, double *errors, lr_matrix V,
                               lr_arena *work, lr_error *err) {
    lr_covariance u;
    lr_matrix Lt;
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_infer(fit, features, kind, &u, work, err));
    LR_TRY(lr_coefficient_errors(fit, &u, &(lr_design){0}, errors, &Lt, work,
                                 err));
    LR_TRY(V.rows > 0 && u.diagonal ? lr_refuse_absorbed(err) : LR_OK);
    if (V.rows > 0 && Lt.rows > 0) {
        lr_gram(Lt, V);
    }
    for (size_t j = 0; j < V.rows; j++) {
        for (size_t k = 0; k < V.rows && isnan(errors[j]); k++) {
            LR_AT(V, j, k) = LR_AT(V, k, j) = NAN;
        }
    }
    return LR_OK;
}

lr_status lr_standard_errors(const lr_fit *fit, lr_matrix features,
                             lr_errors kind, double *errors, lr_error *err) {
    lr_arena work = {0};
    lr_status status =
        errors_of_fit(fit, features, kind, errors, (lr_matrix){0}, &work, err);
    lr_arena_free(&work);
    return status;
}

lr_status lr_covariance_matrix(const lr_fit *fit, lr_matrix features,
                               lr_errors kind, lr_matrix V, lr_error *err) {
    LR_TRY(lr_check_matrix(V, err));
    if (V.rows != fit->cols + 1 || V.cols != V.rows) {
        return LR_FAIL(err, LR_INVALID,
                       "the covariance needs %zu rows and columns",
                       fit->cols + 1);
    }
    lr_arena work = {0};
    double *errors = lr_new_vector(&work, V.rows);
    lr_status status =
        errors_of_fit(fit, features, kind, errors, V, &work, err);
    lr_arena_free(&work);
    return status;
}
