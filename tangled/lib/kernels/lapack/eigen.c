/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1131623187. */
#include "../eigen.h"
#include <lapacke.h>
#include <linreg/vector.h>

/* LAPACK puts the smallest first, so it is given -G. */
lr_status lr_gram_eigen(lr_matrix G, double *values, lr_matrix V,
                        lr_error *err) {
    lr_copy(G, V);
    for (size_t j = 0; j < V.cols; j++) {
        lr_divide(lr_column(V, j), -1.0, V.rows);
    }
    lapack_int info = LAPACKE_dsyevd(LAPACK_COL_MAJOR, 'V', 'L', (int)V.cols,
                                     V.data, (int)V.stride, values);
    lr_divide(values, -1.0, V.cols);
    if (info == LAPACK_WORK_MEMORY_ERROR) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    return info == 0 ? LR_OK
                     : LR_FAIL(err, LR_NO_CONVERGENCE,
                               "the eigenvalues did not converge");
}
