/* Tangled from chapters/05-qr.nw; edit that file. Checksum 2712154436. */
#include "solvers.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static lr_status find_combinations(const lr_problem *s, const lr_fit *fit,
                                   lr_matrix W, lr_arena *work, lr_error *err) {
    const bool *identified = fit->identified + 1;
    size_t m = s->Z.rows, marked = 0, next = W.cols;
    for (size_t j = 0; j < W.rows; j++) {
        if (identified[j]) {
            LR_AT(W, j, --next) = 1.0;
        } else {
            marked++;
        }
    }
    lr_matrix Z = lr_new_matrix(work, m, marked);
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0, i = 0; j < W.rows; j++) {
        if (!identified[j]) {
            memcpy(lr_column(Z, i++), lr_column(s->Z, j), m * sizeof(double));
        }
    }
    lr_spectrum own;
    LR_TRY(lr_find_spectrum(Z, s->y, &own, work, err));
    for (size_t j = 0, i = 0; j < W.rows; j++) {
        if (!identified[j]) {
            lr_copy(lr_block(own.V, i++, 0, 1, next),
                    lr_block(W, j, 0, 1, next));
        }
    }
    return LR_OK;
}

/* The spectrum of ZW, with its vectors in terms of the columns of Z. */
static lr_status reduce(const lr_problem *s, const lr_fit *fit,
                        lr_spectrum *reduced, lr_arena *work, lr_error *err) {
    lr_matrix W = lr_new_matrix(work, s->Z.cols, fit->rank);
    lr_matrix ZW = lr_new_matrix(work, s->Z.rows, fit->rank);
    lr_matrix V = lr_new_matrix(work, s->Z.cols, fit->rank);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(find_combinations(s, fit, W, work, err));
    lr_multiply(s->Z, W, ZW);
    LR_TRY(lr_find_spectrum(ZW, s->y, reduced, work, err));
    lr_multiply(W, reduced->V, V);
    reduced->V = V;
    return LR_OK;
}

lr_status lr_fit_reduced(const lr_problem *s, lr_fit *fit, lr_arena *work,
                         lr_error *err) {
    lr_spectrum reduced;
    LR_TRY(reduce(s, fit, &reduced, work, err));
    lr_spectrum_solve(reduced, fit->theta + 1);
    return lr_basis_from_spectrum(s, reduced, fit, work, err);
}

lr_status lr_trusted_spectrum(const lr_problem *s, lr_spectrum *spectrum,
                              lr_arena *work, lr_error *err) {
    size_t n = s->Z.cols;
    LR_TRY(lr_find_spectrum(s->Z, s->y, spectrum, work, err));
    lr_trim_spectrum(*spectrum, s->Z);
    double doubt = lr_norm(s->rounding, n), smallest = INFINITY;
    for (size_t k = 0; k < spectrum->count && spectrum->sigma[k] > 0.0; k++) {
        smallest = spectrum->sigma[k];
    }
    if (smallest > doubt) {
        return LR_OK;
    }
    lr_fit diagnosis = {.identified = lr_new_array(work, n + 1, sizeof(bool))};
    diagnosis.sensitivity = lr_new_vector(work, n + 1);
    LR_TRY(lr_find_rank(s, &diagnosis, work, err));
    return reduce(s, &diagnosis, spectrum, work, err);
}
