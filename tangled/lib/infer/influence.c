/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 1534081227. */
#include "residuals.h"

double lr_sigma_of(const lr_fit *fit) {
    return fit->rows > fit->rank
               ? fit->miss / sqrt((double)(fit->rows - fit->rank))
               : (double)NAN;
}

lr_status lr_find_influence(const lr_fit *fit, lr_matrix features,
                            lr_influence *f, lr_arena *arena, lr_error *err) {
    f->leverage = lr_new_vector(arena, fit->rows);
    f->standardised = lr_new_vector(arena, fit->rows);
    f->cook = lr_new_vector(arena, fit->rows);
    LR_TRY(lr_arena_status(arena, err));
    lr_arena work = {0};
    lr_measured_rows rows;
    lr_status status = lr_measure_rows(fit, features, &rows, &work, err);
    bool noisy = status == LR_OK && fit->miss > fit->ols->rounding;
    double sigma = noisy ? lr_sigma_of(fit) : (double)NAN;
    for (size_t i = 0; i < fit->rows && status == LR_OK; i++) {
        double h = rows.leverage[i], one_minus_h = rows.one_minus_h[i];
        double r_tilde = rows.residual[i] / (sigma * sqrt(one_minus_h));
        f->leverage[i] = h;
        f->standardised[i] = r_tilde;
        f->cook[i] = r_tilde * r_tilde / (double)fit->rank * h / one_minus_h;
    }
    lr_arena_free(&work);
    return status;
}
