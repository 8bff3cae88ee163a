/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 270934328. */
#include "../scene.h"
#include <linreg/ridge.h>
#include <linreg/scaling.h>

FIGURE(ridge) {
    double lambda =
        slider(logarithmic("penalty " LAMBDA, 1e-3, 1e3), 0.1, 1e-3);
    double lead = (double)one_of("true slopes", "1 and 1|3 and \u22121") * 2;
    double truth[] = {1 + lead, 1 - lead}, w[2], bias = 0, variance = 0;
    lr_random rng = lr_random_seed(36);
    lr_matrix X = normal_columns(&rng, 30, 2, 0.999);
    for (size_t j = 0; j < 2; j++) {
        double *x = lr_column(X, j);
        lr_apply_scaling(lr_learn_scaling(LR_STANDARDISE, x, 30), x, 30);
    }

    lr_spectrum s;
    equal_panel(linear("first slope", -4, 6), linear("second slope", -4, 6));
    marks(SPECKS, BLUE, "200 experiments");
    for (int k = 0; k < 200; k++) {
        double *y = normals(&rng, 30);
        lr_axpy(truth[0], lr_column(X, 0), y, 30);
        lr_axpy(truth[1], lr_column(X, 1), y, 30);
        insist(lr_find_spectrum(X, y, &s, &stage, NULL));
        lr_ridge_solve(s, lambda, w);
        point(w[0], w[1]);
    }
    marks(RINGS, ORANGE, "");
    point(truth[0], truth[1]);
    annotate(RIGHT, "truth");

    for (size_t k = 0; k < 2; k++) {
        double square = pow(s.sigma[k], 2), f = square / (square + lambda);
        bias += pow((1 - f) * lr_dot(lr_column(s.V, k), truth, 2), 2);
        variance += f * f / square;
    }
    reading("squared bias", bias);
    reading("variance", variance);
    reading("their sum", bias + variance);
}
