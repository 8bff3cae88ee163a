/* Tangled from chapters/appendices/lapack-kernels.nw; edit that file. Checksum 712977523. */
#include "../pivot.h"
#include <lapacke.h>
#include <limits.h>
#include <linreg/kernels.h>

static lr_status outcome(lapack_int info, const char *name, lr_error *err) {
    if (info == LAPACK_WORK_MEMORY_ERROR) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    if (info < 0) {
        return LR_FAIL(err, LR_INVALID, "%s was given a value that is not "
                                        "finite",
                       name);
    }
    if (info > 0) {
        return LR_FAIL(err, LR_NO_CONVERGENCE, "%s did not converge", name);
    }
    return LR_OK;
}

lr_status lr_cholesky(lr_matrix G, lr_error *err) {
    lapack_int info = LAPACKE_dpotrf_work(LAPACK_COL_MAJOR, 'U', (int)G.cols,
                                          G.data, (int)G.stride);
    for (size_t j = 0; j < G.cols; j++) {
        if (info == (lapack_int)j + 1 || !(LR_AT(G, j, j) > 0.0)) {
            return lr_fail_at_pivot(j, err);
        }
    }
    return outcome(info, "Cholesky's method", err);
}

lr_status lr_qr(lr_matrix X, double *tau, lr_error *err) {
    lapack_int info = LAPACKE_dgeqrf(LAPACK_COL_MAJOR, (int)X.rows, (int)X.cols,
                                     X.data, (int)X.stride, tau);
    return outcome(info, "QR", err);
}

lr_status lr_svd(lr_matrix X, double *sigma, lr_matrix V, lr_error *err) {
    double n = (double)X.cols;
    if (n * ((double)X.stride + 4 * n + 7) > INT_MAX) {
        return LR_FAIL(err, LR_INVALID,
                       "a matrix of %zu by %zu is too large for LAPACK's SVD",
                       X.rows, X.cols);
    }
    lapack_int info = LAPACKE_dgesdd(LAPACK_COL_MAJOR, 'O', (int)X.rows,
                                     (int)X.cols, X.data, (int)X.stride, sigma,
                                     NULL, 1, V.data, (int)V.stride);
    for (size_t k = 0; k < V.cols; k++) {
        for (size_t j = 0; j < k; j++) {
            double above = LR_AT(V, j, k);
            LR_AT(V, j, k) = LR_AT(V, k, j);
            LR_AT(V, k, j) = above;
        }
    }
    return outcome(info, "the SVD", err);
}
