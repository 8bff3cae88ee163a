/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 3694637391. */
#include "../scene.h"

/* The powers of x, from the first to the nth. */
static void fill_row(lr_matrix F, size_t i, double x) {
    for (size_t j = 0; j < F.cols; j++) {
        LR_AT(F, i, j) = pow(x, (double)j + 1);
    }
}

void draw_degree(void) {
    size_t n = (size_t)slider((range){"degree", 1, 15}, 1, 1);
    lr_random rng =
        lr_random_seed((uint64_t)slider((range){"sample", 1, 20}, 1, 1));
    lr_matrix F = scratch(20, n), row = scratch(1, n);
    double y[20], mse = 0;
    panel((range){"x", -1, 1}, (range){"y", -2, 2});
    marks("dots", "ink", "");
    for (size_t i = 0; i < 20; i++) {
        double x = ((double)i + lr_uniform(&rng)) / 10 - 1;
        fill_row(F, i, x);
        y[i] = sin(3 * x) + 0.25 * lr_normal(&rng);
        point(x, y[i]);
    }
    lr_fit fit = fit_of(F, y, (lr_fit_options){0});
    for (int curve = 0; curve < 2; curve++) {
        marks(curve ? "line" : "dashes", curve ? "blue" : "grey",
              curve ? "the fit" : "the true curve");
        for (int k = -100; k <= 100; k++) {
            fill_row(row, 0, k / 100.0);
            double value = curve ? predicted(fit.theta, row, 0) : sin(0.03 * k);
            mse += pow(value - sin(0.03 * k), 2) / 201;
            point(k / 100.0, value);
        }
    }
    reading("training RMSE", fit.miss / sqrt(20));
    reading("test RMSE", sqrt(mse + 0.25 * 0.25));
}
