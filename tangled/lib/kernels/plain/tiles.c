/* Tangled from chapters/23-speed.nw; edit that file. Checksum 3293400638. */
#include <linreg/kernels.h>
#include <linreg/vector.h>

static void add_tile(lr_matrix X, size_t j, size_t k, lr_matrix G) {
    const double *a = lr_column(X, j), *b = lr_column(X, k);
    double sum[4][4] = {{0}};
    for (size_t i = 0; i < X.rows; i++) {
#pragma GCC unroll 16
        for (size_t t = 0; t < 16; t++) {
            sum[t / 4][t % 4] +=
                a[i + t / 4 * X.stride] * b[i + t % 4 * X.stride];
        }
    }
    for (size_t t = 0; t < 16; t++) {
        LR_AT(G, j + t / 4, k + t % 4) += sum[t / 4][t % 4];
    }
}

void lr_add_gram(lr_matrix X, lr_matrix G) {
    size_t tiled = X.cols / 4 * 4;
    for (size_t k = 0; k < tiled; k += 4) {
        for (size_t j = 0; j <= k; j += 4) {
            add_tile(X, j, k, G);
        }
    }
    for (size_t k = tiled; k < X.cols; k++) {
        for (size_t j = 0; j <= k; j++) {
            LR_AT(G, j, k) += lr_dot(lr_column(X, j), lr_column(X, k), X.rows);
        }
    }
}
