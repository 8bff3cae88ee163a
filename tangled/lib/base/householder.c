/* Tangled from chapters/05-qr.nw; edit that file. Checksum 2377081624. */
#include <linreg/reflect.h>
#include <linreg/vector.h>

void lr_reflect(const double *v, double tau, double *a, size_t length) {
    double along = tau * (a[0] + lr_dot(v + 1, a + 1, length - 1));
    a[0] -= along;
    lr_axpy(-along, v + 1, a + 1, length - 1);
}

void lr_apply_qt(lr_matrix QR, const double *tau, double *y) {
    for (size_t j = 0; j < QR.cols; j++) {
        lr_reflect(&LR_AT(QR, j, j), tau[j], y + j, QR.rows - j);
    }
}
