/* Tangled from chapters/12-uncertainty.nw; edit that file. Checksum 112861930. */
#include "noise.h"
#include <float.h>
#include <linreg/leverage.h>

double lr_sigma_of(const lr_fit *fit) {
    return fit->rows > fit->rank
               ? fit->miss / sqrt((double)(fit->rows - fit->rank))
               : (double)NAN;
}

void lr_settled_leverages(const lr_fit *fit, lr_matrix Q, double *h) {
    double rounding = 1e-11;
    for (size_t j = 1; j < fit->basis.rows; j++) {
        double sensitivity = fit->identified[j] ? fit->sensitivity[j] : 0.0;
        rounding += 8 * DBL_EPSILON * sensitivity;
    }
    lr_leverages(Q, h);
    for (size_t i = 0; i < Q.rows; i++) {
        h[i] = 1.0 - h[i] <= rounding || Q.rows == Q.cols ? 1.0 : h[i];
    }
}

lr_status lr_find_influence(const lr_fit *fit, lr_matrix features,
                            lr_influence *f, lr_arena *arena, lr_error *err) {
    f->leverage = lr_new_vector(arena, fit->rows);
    f->standardised = lr_new_vector(arena, fit->rows);
    f->cook = lr_new_vector(arena, fit->rows);
    LR_TRY(lr_arena_status(arena, err));
    lr_arena work = {0};
    lr_matrix Q;
    lr_status status = lr_coordinates(fit, features, &Q, &work, err);
    if (status == LR_OK) {
        lr_settled_leverages(fit, Q, f->leverage);
        double sigma =
            fit->miss <= fit->rounding ? (double)NAN : lr_sigma_of(fit);
        for (size_t i = 0; i < fit->rows; i++) {
            double h = f->leverage[i], spare = h < 1.0 ? 1.0 - h : (double)NAN;
            f->standardised[i] = lr_weighted_residual(fit, i) / (sigma * sqrt(spare));
            f->cook[i] = pow(f->standardised[i], 2) / (double)fit->rank * h / spare;
        }
    }
    lr_arena_free(&work);
    return status;
}
