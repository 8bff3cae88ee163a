/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 3441271441. */
#include "../scene.h"

static void show_slopes(lr_matrix F, const double *y, lr_fit_options o) {
    const double *theta = fit_with(F, y, o).theta;
    bool ridge = o.penalty == LR_RIDGE;
    double zeros = 0;
    marks(BARS, ridge ? BLUE : ORANGE, ridge ? "ridge (left)" : "lasso");
    for (size_t j = 1; j <= 10; j++) {
        point((double)j + (ridge ? -0.16 : 0.16), theta[j]);
        zeros += theta[j] == 0 ? 1 : 0;
    }
    reading(ridge ? "ridge's zeros" : "the lasso's zeros", zeros);
}

FIGURE(penalty) {
    lr_fit_options ridge = {.penalty = LR_RIDGE}, lasso = {.penalty = LR_LASSO};
    ridge.strength = slider(logarithmic("ridge's " LAMBDA, 0.1, 1e3), 0.1, 0.1);
    lasso.strength =
        slider(logarithmic("the lasso's " ALPHA, 1e-3, 4), 0.1, 1e-3);
    lr_random rng = lr_random_seed(41);
    lr_matrix F = normal_columns(&rng, 60, 10, 0.5);
    double *y = normals(&rng, 60), truth[10] = {3, -2, 1.5};
    for (size_t j = 0; j < 3; j++) {
        lr_axpy(truth[j], lr_column(F, j), y, 60);
    }
    panel(linear("feature", 0.4, 10.6), linear("slope", -3, 3.5));
    show_slopes(F, y, ridge);
    show_slopes(F, y, lasso);
    marks(RINGS, INK, "truth");
    for (size_t j = 0; j < 10; j++) {
        point((double)j + 1, truth[j]);
    }
}
