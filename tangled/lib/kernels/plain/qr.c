/* Tangled from chapters/05-qr.nw; edit that file. Checksum 176737740. */
#include <linreg/kernels.h>
#include <linreg/reflect.h>
#include <linreg/vector.h>
#include <math.h>

static double make_reflection(double *x, size_t length) {
    double beta = -copysign(lr_norm(x, length), x[0]);
    if (beta == 0.0) {
        return 0.0; /* x is zero already; tau = 0 makes P the identity */
    }
    double tau = (beta - x[0]) / beta;
    lr_divide(x + 1, x[0] - beta, length - 1);
    x[0] = beta;
    return tau;
}

lr_status lr_qr(lr_matrix X, double *tau, lr_error *err) {
    (void)err; /* LAPACK's version needs memory, and so can fail */
    for (size_t j = 0; j < X.cols; j++) {
        double *v = &LR_AT(X, j, j);
        tau[j] = make_reflection(v, X.rows - j);
        for (size_t k = j + 1; k < X.cols; k++) {
            lr_reflect(v, tau[j], &LR_AT(X, j, k), X.rows - j);
        }
    }
    return LR_OK;
}
