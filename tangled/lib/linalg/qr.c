/* Tangled from chapters/05-qr.nw; edit that file. Checksum 283101531. */
#include <linreg/kernels.h>
#include <linreg/reflect.h>
#include <linreg/solve.h>

lr_status lr_triangularise(lr_matrix X, const double *y, lr_matrix R,
                           double *c, lr_error *err) {
    LR_TRY(lr_check_matrix(X, err));
    LR_TRY(lr_check_matrix(R, err));
    lr_arena arena = {0};
    lr_matrix QR = lr_new_matrix(&arena, X.rows, X.cols);
    double *tau = lr_new_vector(&arena, X.cols);
    double *qty = lr_copy_vector(&arena, y, X.rows);
    lr_status status = lr_arena_status(&arena, err);
    if (status == LR_OK) {
        lr_copy(X, QR);
        status = lr_qr(QR, tau, err);
    }
    if (status == LR_OK) {
        lr_apply_qt(QR, tau, qty);
        for (size_t j = 0; j < X.cols; j++) {
            c[j] = qty[j];
            for (size_t i = 0; i < X.cols; i++) {
                LR_AT(R, i, j) = i <= j ? LR_AT(QR, i, j) : 0.0;
            }
        }
    }
    lr_arena_free(&arena);
    return status;
}

lr_status lr_solve_qr(lr_matrix X, const double *y, double *theta,
                      lr_matrix R, lr_error *err) {
    if (X.rows < X.cols) {
        return LR_FAIL(err, LR_SINGULAR, "there are more columns than rows");
    }
    LR_TRY(lr_triangularise(X, y, R, theta, err));
    for (size_t j = 0; j < X.cols; j++) {
        if (LR_AT(R, j, j) == 0.0) {
            return LR_FAIL(err, LR_SINGULAR, "column %zu adds nothing new", j);
        }
    }
    lr_back_substitute(R, theta);
    return LR_OK;
}
