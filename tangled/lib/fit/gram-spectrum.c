/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1561307958. */
#include "gram-spectrum.h"
#include "../kernels/eigen.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

#define MOST_EIGENVALUES 20000 /* LAPACK counts its workspace in an int */

/* B itself if there is no A. The caller checks the arena. */
static lr_matrix product_of(const lr_matrix *A, lr_matrix B, lr_arena *work) {
    lr_matrix C = A != NULL ? lr_new_matrix(work, A->rows, B.cols) : B;
    if (A != NULL && !work->failed) {
        lr_multiply(*A, B, C);
    }
    return C;
}

/* LR_SINGULAR, with no message, unless there are `rank` clear axes. */
static lr_status by_eigenvalues(const lr_problem *s, size_t rank,
                                const lr_matrix *H, lr_spectrum *spectrum,
                                lr_arena *work, lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols, size = s->by_gram ? n : m;
    lr_matrix A = s->by_gram ? s->Z : lr_new_matrix(work, n, m);
    lr_matrix G = lr_new_matrix(work, size, size);
    lr_matrix Q = lr_new_matrix(work, size, size);
    double *sigma = lr_new_vector(work, size), *uty = lr_new_vector(work, size);
    LR_TRY(lr_arena_status(work, err));
    if (!s->by_gram) {
        lr_transpose(s->Z, A);
    }
    lr_gram(A, G);
    LR_TRY(lr_gram_eigen(G, sigma, Q, err));
    double rounding = lr_norm(s->rounding, n);
    if (!(sigma[rank - 1] > fmax(1e-6 * sigma[0], rounding * rounding))) {
        return LR_SINGULAR;
    }
    for (size_t k = 0; k < rank; k++) {
        sigma[k] = sqrt(sigma[k]);
    }
    *spectrum = (lr_spectrum){.count = rank, .sigma = sigma, .uty = uty};
    if (s->by_gram) { /* V = Q, and U = Z V / sigma */
        lr_transpose_times(s->Z, s->y, G.data);
        for (size_t k = 0; k < rank; k++) {
            uty[k] = lr_dot(lr_column(Q, k), G.data, n) / sigma[k];
        }
        spectrum->V = product_of(H, Q, work);
    } else { /* U = Q, and V = Z'U / sigma */
        lr_transpose_times(Q, s->y, uty);
        Q.cols = rank;
        for (size_t k = 0; k < rank; k++) {
            lr_divide(lr_column(Q, k), sigma[k], m);
        }
        A = product_of(H, A, work);
        spectrum->V = product_of(&A, Q, work);
    }
    return lr_arena_status(work, err);
}

lr_status lr_quick_spectrum(const lr_problem *s, bool intercept,
                            const lr_matrix *H, lr_spectrum *spectrum,
                            lr_arena *work, lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols;
    size_t rank = s->by_gram ? n : m - (intercept ? 1 : 0);
    lr_status status = LR_SINGULAR;
    if ((s->by_gram || n > 2 * m) && rank > 0 && m <= MOST_EIGENVALUES) {
        status = by_eigenvalues(s, rank, H, spectrum, work, err);
    }
    if (status != LR_SINGULAR) {
        return status;
    }
    LR_TRY(lr_trusted_spectrum(s, spectrum, work, err));
    while (spectrum->count > 0 && spectrum->sigma[spectrum->count - 1] == 0.0) {
        spectrum->count--;
    }
    spectrum->V.cols = spectrum->count;
    spectrum->V = product_of(H, spectrum->V, work);
    return lr_arena_status(work, err);
}
