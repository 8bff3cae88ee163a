/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 73748808. */
#include "../pivot.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

void lr_back_substitute(lr_matrix R, double *z) {
    for (size_t j = R.cols; j-- > 0;) {
        z[j] /= LR_AT(R, j, j);
        lr_axpy(-z[j], lr_column(R, j), z, j);
    }
}

void lr_forward_substitute(lr_matrix R, double *b) {
    for (size_t j = 0; j < R.cols; j++) {
        b[j] = (b[j] - lr_dot(lr_column(R, j), b, j)) / LR_AT(R, j, j);
    }
}

lr_status lr_cholesky(lr_matrix G, lr_error *err) {
    for (size_t j = 0; j < G.cols; j++) {
        double *s = lr_column(G, j);
        lr_forward_substitute(lr_block(G, 0, 0, j, j), s);
        double pivot = LR_AT(G, j, j) - lr_dot(s, s, j);
        if (!(pivot > 0.0)) {
            return lr_fail_at_pivot(j, err);
        }
        LR_AT(G, j, j) = sqrt(pivot);
    }
    return LR_OK;
}
