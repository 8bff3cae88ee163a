/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 3697864535. */
#include "../scene.h"

#define ROWS 60

static const double truth[10] = {3, 0, 0, -2, 0, 0, 0, 1.5, 0, 0};

static void show_slopes(lr_matrix F, const double *y, lr_fit_options o) {
    lr_fit fit = fit_of(F, y, o);
    bool ridge = o.penalty == LR_RIDGE;
    double zeros = 0;
    marks("bars", ridge ? "blue" : "orange", ridge ? "ridge" : "lasso");
    for (size_t j = 1; j <= 10; j++) {
        point((double)j + (ridge ? -0.16 : 0.16), fit.theta[j]);
        zeros += fit.theta[j] == 0 ? 1 : 0;
    }
    reading(ridge ? "\u03bb" : "\u03b1", o.strength);
    reading(ridge ? "zeros in ridge" : "zeros in the lasso", zeros);
}

void draw_penalty(void) {
    double lambda =
        slider((range){"ridge's \u03bb (power of ten)", -1, 3}, 0.05, -1);
    double alpha =
        slider((range){"the lasso's \u03b1 (power of ten)", -3, 0.6}, 0.05, -3);
    lr_random rng = lr_random_seed(9);
    lr_matrix F = scratch(ROWS, 10);
    double y[ROWS];
    for (size_t i = 0; i < ROWS; i++) {
        double shared = lr_normal(&rng);
        y[i] = 2 * lr_normal(&rng);
        for (size_t j = 0; j < 10; j++) {
            LR_AT(F, i, j) = (shared + lr_normal(&rng)) / sqrt(2);
            y[i] += truth[j] * LR_AT(F, i, j);
        }
    }
    panel((range){"feature", 0.4, 10.6}, (range){"slope", -3, 4});
    show_slopes(
        F, y,
        (lr_fit_options){.penalty = LR_RIDGE, .strength = pow(10, lambda)});
    show_slopes(
        F, y,
        (lr_fit_options){.penalty = LR_LASSO, .strength = pow(10, alpha)});
    marks("rings", "ink", "true slopes");
    for (size_t j = 0; j < 10; j++) {
        point((double)j + 1, truth[j]);
    }
}
