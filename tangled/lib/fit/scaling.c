/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 2425113496. */
#include <linreg/moments.h>
#include <linreg/scaling.h>
#include <math.h>

lr_scaling lr_learn_scaling(lr_scaling_kind kind, const double *x, size_t m) {
    lr_scaling s = {lr_mean(x, m), 1.0};
    if (kind == LR_STANDARDISE) {
        s.scale = sqrt(lr_centred_product(x, x, m) / (double)m);
    } else if (kind == LR_MIN_MAX) {
        double greatest = s.offset;
        for (size_t i = 0; i < m; i++) {
            s.offset = fmin(s.offset, x[i]);
            greatest = fmax(greatest, x[i]);
        }
        s.scale = greatest - s.offset;
    }
    s.scale = s.scale > 0.0 ? s.scale : 1.0; /* a constant becomes zeros */
    return s;
}

void lr_apply_scaling(lr_scaling s, double *x, size_t m) {
    for (size_t i = 0; i < m; i++) {
        x[i] = (x[i] - s.offset) / s.scale;
    }
}

void lr_unscale(const lr_scaling *scalings, size_t n, double *theta) {
    for (size_t j = 0; j < n; j++) {
        theta[j + 1] /= scalings[j].scale;
        theta[0] -= theta[j + 1] * scalings[j].offset;
    }
}
