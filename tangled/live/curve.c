/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 3566485647. */
#include "curve.h"

static double truth(double x) {
    return 14 * x * exp(-x / 3) + 1;
}

const double *curve_grid(void) {
    static double grid[CURVE_POINTS];
    for (size_t k = 0; k < CURVE_POINTS; k++) {
        grid[k] = 10.0 * (double)k / (CURVE_POINTS - 1);
    }
    return grid;
}

void twenty_rows(uint64_t sample, double *x, double *y) {
    lr_random rng = lr_random_seed(33 + sample);
    for (size_t i = 0; i < 20; i++) {
        x[i] = ((double)i + lr_uniform(&rng)) / 2;
        y[i] = truth(x[i]) + lr_normal(&rng);
    }
}

/* Powers of the dose, once it has been moved to lie between -1 and 1. */
lr_matrix curve_powers(const double *x, size_t m, size_t degree) {
    lr_matrix F = scratch(m, degree);
    for (size_t i = 0; i < m; i++) {
        double power = 1;
        for (size_t j = 0; j < degree; j++) {
            LR_AT(F, i, j) = power *= x[i] / 5 - 1;
        }
    }
    return F;
}

void draw_curves(const double *y_hat) {
    const double *x = curve_grid();
    for (int fit = 0; fit < 2; fit++) {
        marks(fit ? LINE : DASHES, fit ? BLUE : GREY, fit ? "fit" : "truth");
        for (size_t k = 0; k < CURVE_POINTS; k += 4) {
            point(x[k], fit ? y_hat[k] : truth(x[k]));
        }
    }
}

double curve_rmse(const double *y_hat) {
    const double *x = curve_grid();
    double sum = 0;
    for (size_t k = 0; k < CURVE_POINTS; k++) {
        bool end = k == 0 || k == CURVE_POINTS - 1;
        double weight = end ? 1 : 2 + 2 * (double)(k % 2);
        sum += weight * pow(y_hat[k] - truth(x[k]), 2);
    }
    return sqrt(1 + sum / (3 * (CURVE_POINTS - 1)));
}
