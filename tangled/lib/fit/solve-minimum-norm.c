/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3441728136. */
#include "solvers.h"
#include <linreg/kernels.h>
#include <linreg/random.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static lr_status find_combinations(const lr_problem *s, const lr_rank *r,
                                   lr_matrix W, lr_arena *work, lr_error *err) {
    const bool *identified = r->identified + 1;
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
static lr_status reduced_spectrum(const lr_problem *s, const lr_rank *r,
                                  lr_spectrum *reduced, lr_arena *work,
                                  lr_error *err) {
    lr_matrix W = lr_new_matrix(work, s->Z.cols, r->rank);
    lr_matrix ZW = lr_new_matrix(work, s->Z.rows, r->rank);
    lr_matrix V = lr_new_matrix(work, s->Z.cols, r->rank);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(find_combinations(s, r, W, work, err));
    lr_multiply(s->Z, W, ZW);
    LR_TRY(lr_find_spectrum(ZW, s->y, reduced, work, err));
    lr_multiply(W, reduced->V, V);
    reduced->V = V;
    return LR_OK;
}

static void mix_null_space(const lr_problem *s, const bool *identified,
                           lr_spectrum kept, double *null) {
    size_t n = s->Z.cols;
    lr_random rng = lr_random_seed(1);
    double rounding = 0.0;
    for (size_t j = 0; j < n; j++) {
        null[j] = identified[j] ? 0.0 : 1.0 + lr_uniform(&rng);
        rounding = hypot(rounding, identified[j] ? 0.0 : s->rounding[j]);
    }
    for (size_t k = 0; k < kept.count; k++) {
        const double *v = lr_column(kept.V, k);
        lr_axpy(-lr_dot(v, null, n), v, null, n);
    }
    double least = fmax(kept.count ? 1e-7 * kept.sigma[0] : 0, 10 * rounding);
    for (size_t j = 0; j < n; j++) {
        null[j] = identified[j] ? 0.0 : null[j] / least;
    }
}

lr_status lr_solve_by_svd(const lr_problem *s, lr_solution *x,
                          lr_column_space *space, lr_arena *work,
                          lr_error *err) {
    size_t n = s->Z.cols;
    lr_rank r;
    lr_spectrum reduced;
    double *null = lr_new_vector(work, n);
    LR_TRY(lr_find_rank(s, &r, work, err));
    LR_TRY(reduced_spectrum(s, &r, &reduced, work, err));
    lr_spectrum_solve(reduced, x->w);
    memcpy(x->identified, r.identified, (n + 1) * sizeof(bool));
    x->df = (double)r.rank;
    x->solver = LR_SVD;
    mix_null_space(s, r.identified + 1, reduced, null);
    for (size_t k = 0; k < reduced.count; k++) {
        lr_divide(lr_column(reduced.V, k), reduced.sigma[k], n);
    }
    *space = (lr_column_space){reduced.V, r.sensitivity, null};
    return LR_OK;
}

lr_status lr_trusted_spectrum(const lr_problem *s, lr_spectrum *spectrum,
                              lr_arena *work, lr_error *err) {
    size_t n = s->Z.cols;
    LR_TRY(lr_find_spectrum(s->Z, s->y, spectrum, work, err));
    lr_trim_spectrum(*spectrum, s->Z);
    double rounding = lr_norm(s->rounding, n), smallest = INFINITY;
    for (size_t k = 0; k < spectrum->count && spectrum->sigma[k] > 0.0; k++) {
        smallest = spectrum->sigma[k];
    }
    if (smallest > rounding) {
        return LR_OK;
    }
    lr_rank r;
    LR_TRY(lr_find_rank(s, &r, work, err));
    return reduced_spectrum(s, &r, spectrum, work, err);
}
