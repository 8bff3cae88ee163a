/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 1999866116. */
#include <linreg/kernels.h>
#include <linreg/solve.h>

lr_status lr_solve_cholesky(lr_matrix X, const double *y, double *theta,
                            lr_matrix R, lr_error *err) {
    LR_TRY(lr_check_matrix(X, err));
    lr_gram(X, R);
    LR_TRY(lr_cholesky(R, err));
    lr_transpose_times(X, y, theta);
    lr_forward_substitute(R, theta);
    lr_back_substitute(R, theta);
    return LR_OK;
}
