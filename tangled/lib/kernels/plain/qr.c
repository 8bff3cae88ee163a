/* Tangled from chapters/05-qr.nw; edit that file. Checksum 745529388. */
#include <linreg/kernels.h>
#include <linreg/reflect.h>
#include <linreg/vector.h>
#include <math.h>

static double make_reflector(double *a, size_t length) {
    double beta = -copysign(lr_norm(a, length), a[0]);
    if (beta == 0.0) {
        return 0.0; /* a is zero already; tau = 0 makes P the identity */
    }
    double tau = (beta - a[0]) / beta;
    lr_divide(a + 1, a[0] - beta, length - 1);
    a[0] = beta;
    return tau;
}

lr_status lr_qr(lr_matrix X, double *tau, lr_error *err) {
    (void)err; /* LAPACK's version needs memory, and so can fail */
    for (size_t j = 0; j < X.cols; j++) {
        double *v = &LR_AT(X, j, j);
        tau[j] = make_reflector(v, X.rows - j);
        for (size_t k = j + 1; k < X.cols; k++) {
            lr_reflect(v, tau[j], &LR_AT(X, j, k), X.rows - j);
        }
    }
    return LR_OK;
}
