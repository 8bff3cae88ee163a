/* Tangled from chapters/05-qr.nw; edit that file. Checksum 1227296853. */
#include "support/lab.h"

int main(void) {
    lr_matrix U = new_matrix(2, 2), V = new_matrix(2, 2);
    double sigma[2], entries[] = {2, -1, 1, 0.2};
    lr_matrix X = {entries, 2, 2, 2};
    lr_copy(X, U);
    must(lr_svd(U, sigma, V, &why));
    claim(fabs(sigma[0] / sigma[1] - 4) < 0.1);
    show_value("largest", "%.2f", sigma[0]);
    show_value("smallest", "%.2f", sigma[1]);
    for (size_t k = 0; k < 2; k++) {
        double up = copysign(1, LR_AT(V, 1, k)), *v = lr_column(V, k), Xv[2];
        lr_times(X, v, Xv);
        show_point("axes", "%g %g %g %g", up * v[0], up * v[1], up * Xv[0],
                   up * Xv[1]);
    }
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        double angle = degrees * acos(-1) / 180, image[2];
        double v[] = {cos(angle), sin(angle)};
        lr_times(X, v, image);
        show_point("circle", "%g %g %g %g", v[0], v[1], image[0], image[1]);
    }

    must(lr_svd(seedling_design(), sigma, V, &why));
    double tangent = fabs(LR_AT(V, 0, 0) / LR_AT(V, 1, 0));
    claim(fabs(tangent * tangent + 2 * (101.0 / 40) * tangent - 1) < 1e-14);
    show_value("tangent", "%.4f", tangent);
    show_value("seedlings_largest", "%.3f", sigma[0]);
    show_value("seedlings_smallest", "%.3f", sigma[1]);
    show_value("seedlings_cond", "%.2f", sigma[0] / sigma[1]);
    return 0;
}
