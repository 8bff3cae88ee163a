/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2528984420. */
#include "rounding.h"
#include <math.h>
#include <stdint.h>

double lr_rounding_of(const double *x, size_t m) {
    for (size_t i = 0; i < m; i++) {
        if (!(fabs(x[i]) <= 0x1p53) || x[i] != (double)(int64_t)x[i]) {
            return 5e-15;
        }
    }
    return 0.0;
}

void lr_track_anchor(lr_anchor *a, const double *x, const double *weights,
                     size_t m) {
    for (size_t i = 0; i < m && weights != NULL; i++) {
        if (weights[i] > a->heaviest) {
            a->others = x[i] == a->value ? a->others : a->total;
            a->value = x[i];
            a->heaviest = weights[i];
        }
        a->others += x[i] == a->value ? 0.0 : weights[i];
        a->total += weights[i];
    }
}

double lr_exposed_share(lr_anchor a, double spread, double offset) {
    if (!(4.0 * a.others < a.total) || offset == 0.0) {
        return 1.0;
    }
    return hypot(spread, offset * sqrt(4.0 * a.others / a.total)) /
           hypot(spread, offset);
}
