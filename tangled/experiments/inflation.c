/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 2038630184. */
#include "support/rivals.h"
#include <string.h>

#define REPEATS 1000

/* The first two columns are real, and together are as strong as the noise. */
static dataset draw(lr_random *rng, size_t m, size_t n) {
    dataset d = {.features = random_matrix(rng, m, n)};
    d.y = random_vector(rng, m);
    lr_axpy(sqrt(0.5), lr_column(d.features, 0), d.y, m);
    lr_axpy(sqrt(0.5), lr_column(d.features, 1), d.y, m);
    return d;
}

/* R-squared of the first n columns: training, adjusted, and on new rows, whose
 * MSE is the noise plus the squared error of the coefficients. */
static void score(dataset d, size_t n, double *scores) {
    lr_fit fit;
    lr_matrix F = lr_block(d.features, 0, 0, 40, n);
    must(lr_least_squares(F, d.y, (lr_fit_options){0}, &fit, &why));
    scores[0] = lr_score_residuals(d.y, fit.residuals, 40).r2;
    scores[1] = lr_adjusted_r2(scores[0], 40, n + 1);
    fit.theta[1] -= sqrt(0.5);
    fit.theta[2] -= sqrt(0.5);
    scores[2] = 1 - (1 + lr_dot(fit.theta, fit.theta, n + 1)) / 2;
    lr_fit_free(&fit);
}

/* Copies into column n the later one whose inner product with the residual is
 * largest in absolute value. */
static void pick(dataset d, size_t n) {
    lr_fit fit = fitted(lr_block(d.features, 0, 0, 40, n), d.y, LR_QR);
    double dots[107];
    lr_transpose_times(d.features, fit.residuals, dots);
    size_t best = 7;
    for (size_t j = 7; j < 107; j++) {
        best = fabs(dots[j]) > fabs(dots[best]) ? j : best;
    }
    memcpy(lr_column(d.features, n), lr_column(d.features, best),
           40 * sizeof(double));
}

int main(void) {
    lr_random rng = lr_random_seed(67);
    double mean[26][3] = {{0}}, picked[3] = {0}, raised = 0, now[3];
    for (int trial = 0; trial < REPEATS; trial++) {
        dataset d = draw(&rng, 40, 107);
        double before = INFINITY;
        for (size_t k = 0; k <= 25; k++) {
            score(d, 2 + k, now);
            lr_axpy(1.0 / REPEATS, now, mean[k], 3);
            raised += now[1] > before ? 100.0 / (25 * REPEATS) : 0;
            before = now[1];
        }
        for (size_t n = 2; n < 7; n++) {
            pick(d, n);
        }
        score(d, 7, now);
        lr_axpy(1.0 / REPEATS, now, picked, 3);
    }
    for (size_t k = 0; k <= 25; k++) {
        show_vector("curves", (double)k, mean[k], 3);
        claim(fabs(mean[k][1] - mean[0][1]) < 0.02);
    }
    claim(mean[25][0] > 0.8 && mean[25][2] < 0);
    claim(picked[1] > mean[0][1] + 0.1 && picked[2] < mean[0][2] - 0.1);
    show_value("raised", "%.0f", raised);
    show_value("training", "%.2f", mean[25][0]);
    show_value("adjusted", "%.2f", mean[25][1]);
    show_value("fresh", "%.2f", mean[25][2]);
    show_value("real_adjusted", "%.2f", mean[0][1]);
    show_value("real_fresh", "%.2f", mean[0][2]);
    show_value("picked_adjusted", "%.2f", picked[1]);
    show_value("picked_fresh", "%.2f", picked[2]);
    return 0;
}
