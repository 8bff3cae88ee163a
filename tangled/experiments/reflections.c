/* Tangled from chapters/05-qr.nw; edit that file. Checksum 734463498. */
#include "support/lab.h"
#include <linreg/reflect.h>

/* The two columns and the target, after this many reflections. */
static lr_matrix after(size_t steps) {
    lr_matrix QR = lr_block(seedling_design(), 0, 0, 5, steps);
    lr_matrix all = new_matrix(5, 3);
    double tau[2];
    lr_copy(seedling_design(), lr_block(all, 0, 0, 5, 2));
    lr_axpy(1, seedling_y, lr_column(all, 2), 5);
    must(lr_qr(QR, tau, &why));
    for (size_t j = 0; j < 3; j++) {
        lr_apply_qt(QR, tau, lr_column(all, j));
    }
    return all;
}

static const char *row_of(lr_matrix A, size_t i) {
    const char *cells[3];
    for (size_t j = 0; j < 3; j++) {
        double a = LR_AT(A, i, j);
        cells[j] = fabs(a) < 1e-13 ? "0" : text("%.3f", a);
    }
    return text("%s\t%s\t%s", cells[0], cells[1], cells[2]);
}

int main(void) {
    lr_matrix one = after(1), two = after(2);
    show_row("steps", "$P_0\\ones$\t$P_0x$\t$P_0y$\t$\\qquad$\t"
                      "$P_1P_0\\ones$\t$P_1P_0x$\t$P_1P_0y$");
    for (size_t i = 0; i < 5; i++) {
        show_row("steps", "%s\t\t%s", row_of(one, i), row_of(two, i));
    }
    const double *f = &LR_AT(two, 2, 2);
    claim(fabs(lr_dot(f, f, 3) - 14) < 1e-12);
    show_value("rss", "%g", lr_dot(f, f, 3));
    return 0;
}
