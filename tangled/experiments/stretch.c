/* Tangled from chapters/05-qr.nw; edit that file. Checksum 2394792494. */
#include "support/lab.h"

int main(void) {
    lr_matrix X = {(double[]){2, -1, 1, 0.2}, 2, 2, 2};
    lr_spectrum s = spectrum_of(X);
    claim(fabs(condition_of(X) - 4) < 0.1);
    show_value("largest", "%.2f", s.sigma[0]);
    show_value("smallest", "%.2f", s.sigma[1]);
    for (size_t k = 0; k < 2; k++) {
        double *v = lr_column(s.V, k), Xv[2];
        lr_divide(v, copysign(1, v[1]), 2);
        lr_times(X, v, Xv);
        show_point("axes", "%g %g %g %g", v[0], v[1], Xv[0], Xv[1]);
    }
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        double angle = degrees * acos(-1) / 180, image[2];
        double v[] = {cos(angle), sin(angle)};
        lr_times(X, v, image);
        show_point("circle", "%g %g %g %g", v[0], v[1], image[0], image[1]);
    }

    s = spectrum_of(seedling_design());
    claim(fabs(s.sigma[0] - sqrt(55.5 + hypot(50.5, 20))) < 1e-12);
    claim(fabs(s.sigma[1] - sqrt(55.5 - hypot(50.5, 20))) < 1e-12);
    show_value("seedlings_largest", "%.3f", s.sigma[0]);
    show_value("seedlings_smallest", "%.3f", s.sigma[1]);
    show_value("seedlings_cond", "%.2f", s.sigma[0] / s.sigma[1]);
    return 0;
}
