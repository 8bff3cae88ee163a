/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 930145786. */
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <string.h>

void lr_times(lr_matrix X, const double *theta, double *y_hat) {
    memset(y_hat, 0, X.rows * sizeof *y_hat);
    for (size_t j = 0; j < X.cols; j++) {
        lr_axpy(theta[j], lr_column(X, j), y_hat, X.rows);
    }
}

void lr_multiply(lr_matrix A, lr_matrix B, lr_matrix C) {
    for (size_t k = 0; k < B.cols; k++) {
        lr_times(A, lr_column(B, k), lr_column(C, k));
    }
}

void lr_transpose_times(lr_matrix X, const double *y, double *dots) {
    for (size_t j = 0; j < X.cols; j++) {
        dots[j] = lr_dot(lr_column(X, j), y, X.rows);
    }
}

void lr_gram(lr_matrix X, lr_matrix G) {
    for (size_t k = 0; k < X.cols; k++) {
        for (size_t j = 0; j <= k; j++) {
            double g = lr_dot(lr_column(X, j), lr_column(X, k), X.rows);
            LR_AT(G, j, k) = LR_AT(G, k, j) = g;
        }
    }
}
