/* Tangled from chapters/appendices/lapack-kernels.nw; edit that file. Checksum 55869748. */
#include <cblas.h>
#include <linreg/kernels.h>
#include <string.h>

static void add_product(lr_matrix X, enum CBLAS_TRANSPOSE side,
                        const double *in, double *out) {
    cblas_dgemv(CblasColMajor, side, (int)X.rows, (int)X.cols, 1.0, X.data,
                (int)X.stride, in, 1, 1.0, out, 1);
}

void lr_times(lr_matrix X, const double *theta, double *y_hat) {
    memset(y_hat, 0, X.rows * sizeof *y_hat);
    add_product(X, CblasNoTrans, theta, y_hat);
}

void lr_transpose_times(lr_matrix X, const double *y, double *dots) {
    memset(dots, 0, X.cols * sizeof *dots);
    add_product(X, CblasTrans, y, dots);
}

void lr_multiply(lr_matrix A, lr_matrix B, lr_matrix C) {
    cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, (int)A.rows,
                (int)B.cols, (int)A.cols, 1.0, A.data, (int)A.stride, B.data,
                (int)B.stride, 0.0, C.data, (int)C.stride);
}

void lr_gram(lr_matrix X, lr_matrix G) {
    cblas_dsyrk(CblasColMajor, CblasUpper, CblasTrans, (int)X.cols, (int)X.rows,
                1.0, X.data, (int)X.stride, 0.0, G.data, (int)G.stride);
    for (size_t k = 0; k < G.cols; k++) {
        for (size_t j = 0; j < k; j++) {
            LR_AT(G, k, j) = LR_AT(G, j, k);
        }
    }
}

void lr_add_gram(lr_matrix X, lr_matrix G) {
    cblas_dsyrk(CblasColMajor, CblasUpper, CblasTrans, (int)X.cols, (int)X.rows,
                1.0, X.data, (int)X.stride, 1.0, G.data, (int)G.stride);
}

void lr_back_substitute(lr_matrix R, double *z) {
    cblas_dtrsv(CblasColMajor, CblasUpper, CblasNoTrans, CblasNonUnit,
                (int)R.cols, R.data, (int)R.stride, z, 1);
}

void lr_forward_substitute(lr_matrix R, double *b) {
    cblas_dtrsv(CblasColMajor, CblasUpper, CblasTrans, CblasNonUnit,
                (int)R.cols, R.data, (int)R.stride, b, 1);
}
