/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 3666884354. */
#include "support/penalties.h"
#include <linreg/ridge.h>

static lr_spectrum experiments[200];

static void repeat(lr_random *rng, lr_matrix X) {
    double lowest[] = {INFINITY, INFINITY}, highest[] = {-INFINITY, -INFINITY};
    for (size_t k = 0; k < 200; k++) {
        double *y = random_vector(rng, 30), w[2], shrunk[2];
        lr_axpy(1, lr_column(X, 0), y, 30);
        lr_axpy(1, lr_column(X, 1), y, 30);
        must(lr_find_spectrum(X, y, &experiments[k], &lab, &why));
        lr_ridge_solve(experiments[k], 0, w);
        lr_ridge_solve(experiments[k], 1, shrunk);
        show_point("slopes", "%g %g %g %g", w[0], w[1], shrunk[0], shrunk[1]);
        for (size_t sum = 0; sum < 2; sum++) {
            lowest[sum] = fmin(lowest[sum], w[0] + (double)sum * w[1]);
            highest[sum] = fmax(highest[sum], w[0] + (double)sum * w[1]);
        }
    }
    claim(highest[0] > 10);
    show_value("lowest", "%.0f", lowest[0]);
    show_value("highest", "%.0f", highest[0]);
    show_value("sum_lowest", "%.1f", lowest[1]);
    show_value("sum_highest", "%.1f", highest[1]);
}

static double show_error(double lambda) {
    lr_spectrum s = experiments[0];
    double bias = 0, variance = 0, simulated = 0, w[2];
    for (size_t k = 0; k < 2; k++) {
        double truth = LR_AT(s.V, 0, k) + LR_AT(s.V, 1, k);
        double square = s.sigma[k] * s.sigma[k], f = square / (square + lambda);
        bias += pow((1 - f) * truth, 2);
        variance += f * f / square;
    }
    for (size_t k = 0; k < 200; k++) {
        lr_ridge_solve(experiments[k], lambda, w);
        simulated += (pow(w[0] - 1, 2) + pow(w[1] - 1, 2)) / 200;
    }
    claim(fabs(simulated / (bias + variance) - 1) < 0.3);
    if (lambda > 0) {
        show_point("errors", "%g %g %g %g", lambda, bias, variance, simulated);
    }
    return bias + variance;
}

static void show_errors(void) {
    double best = INFINITY;
    for (int k = -30; k <= 30; k++) {
        best = fmin(best, show_error(pow(10, k / 10.0)));
    }
    show_value("error_0", "%.0f", show_error(0));
    show_value("error_best", "%.2f", best);
}

int main(void) {
    lr_random rng = lr_random_seed(36);
    lr_matrix X = scaled(correlated(&rng, 30, 2, 0.999), LR_STANDARDISE, NULL);
    repeat(&rng, X);
    show_errors();
    return 0;
}
