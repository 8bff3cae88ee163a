/* Tangled from chapters/06-svd.nw; edit that file. Checksum 225632670. */
#include "support/lab.h"

/* A point, and where it is after V', after Sigma and after U. */
static void show_steps(const char *key, lr_matrix X, lr_spectrum s,
                       const double *d) {
    double a[2], image[2];
    lr_transpose_times(s.V, d, a);
    lr_times(X, d, image);
    show_point(key, "%g %g %g %g %g %g %g %g", d[0], d[1], a[0], a[1],
               s.sigma[0] * a[0], s.sigma[1] * a[1], image[0], image[1]);
}

int main(void) {
    lr_matrix X = {(double[]){2, -1, 1, 0.2}, 2, 2, 2};
    lr_spectrum s = spectrum_of(X);
    for (size_t k = 0; k < 2; k++) {
        lr_divide(lr_column(s.V, k), copysign(1, LR_AT(s.V, 1, k)), 2);
    }
    show_steps("axes", X, s, lr_column(s.V, 0));
    show_steps("axes", X, s, lr_column(s.V, 1));
    for (int degrees = 0; degrees <= 360; degrees += 4) {
        double angle = degrees * acos(-1) / 180;
        show_steps("circle", X, s, (double[]){cos(angle), sin(angle)});
    }

    s = spectrum_of(seedling_design());
    for (size_t k = 0; k < 2; k++) {
        double *v = lr_column(s.V, k);
        lr_divide(v, copysign(1, v[0]), 2);
        claim(fabs(20 * v[1] / v[0] - (pow(s.sigma[k], 2) - 5)) < 1e-10);
        show_value(text("v%zu_0", k + 1), "%.3f", v[0]);
        show_value(text("v%zu_1", k + 1), "%.3f", v[1]);
    }
    double tangent = LR_AT(s.V, 0, 0) / LR_AT(s.V, 1, 0);
    claim(fabs(tangent * tangent + 2 * (101.0 / 40) * tangent - 1) < 1e-14);
    show_value("tangent", "%.4f", tangent);
    return 0;
}
