/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 1963397796. */
#include "exact.h"
#include "shapes.h"

static double whole(lr_random *rng, double size) {
    return (double)lr_below(rng, 2 * (size_t)size + 1) - size;
}

exact_problem build_exact(lr_random *rng, size_t m, size_t n, double common,
                          double noise) {
    exact_problem p = {new_matrix(m, n), new_vector(m), new_vector(n + 1)};
    double *thirds = new_vector(n);
    p.theta[0] = 7;
    for (size_t j = 0; j < n; j++) {
        thirds[j] = (j % 2 ? -1 : 1) * (3 * whole(rng, 4) + 1);
        p.theta[j + 1] = thirds[j] / 3;
    }
    for (size_t i = 0; i < m; i += 3) {
        double shared = common * whole(rng, 1000), t = whole(rng, noise);
        for (size_t k = 0; k < 3; k++) {
            p.y[i + k] = p.theta[0] + (k < 2 ? t : -2 * t);
        }
        for (size_t j = 0; j < n; j++) {
            double c = shared + whole(rng, 10), h = whole(rng, 10);
            double x[] = {c + h, c - h, c};
            for (size_t k = 0; k < 3; k++) {
                LR_AT(p.features, i + k, j) = 3 * x[k];
                p.y[i + k] += thirds[j] * x[k];
            }
        }
    }
    return p;
}

double scaled_condition(lr_matrix features) {
    return condition_of(scaled(features, LR_STANDARDISE, NULL));
}
