/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 2393196176. */
#include "../scene.h"
#include <linreg/descent.h>
#include <linreg/scaling.h>

#define ROWS 200
#define STEPS 2000

static lr_matrix simulate(double *y) {
    lr_random rng = lr_random_seed(9);
    double x[ROWS];
    for (size_t i = 0; i < ROWS; i++) {
        x[i] = 8 * lr_uniform(&rng);
        y[i] = 1 + 2 * x[i] + 2 * lr_normal(&rng);
    }
    lr_apply_scaling(lr_learn_scaling(LR_CENTRE, x, ROWS), x, ROWS);
    return ones_and(x, ROWS);
}

FIGURE(sgd) {
    double rate =
        slider(logarithmic("learning rate " ETA, 0.001, 0.1), 0.1, 0.02);
    double b = slider(linear("batch size b", 1, 20), 1, 1);
    lr_random rng = lr_random_seed(presses("Run again"));
    double y[ROWS], theta[2] = {0}, g[2], excess[STEPS], s2 = 0;
    lr_matrix X = simulate(y);
    const double *x = lr_column(X, 1);
    lr_line best = line_of(x, y, ROWS);
    for (size_t i = 0; i < ROWS; i++) {
        double r = y[i] - best.intercept - best.slope * x[i];
        s2 += r * r * (1 + x[i] * x[i]) / ROWS;
    }

    equal_panel(linear("error in the intercept", -1.5, 1),
                linear("error in the slope", -0.8, 0.8));
    marks(THIN, BLUE, "SGD");
    double curvature = lr_dot(x, x, ROWS) / ROWS;
    for (size_t t = 0; t < STEPS; t++) {
        double d[] = {theta[0] - best.intercept, theta[1] - best.slope};
        excess[t] = (d[0] * d[0] + curvature * d[1] * d[1]) / 2;
        point(d[0], d[1]);
        size_t rows[20];
        for (size_t k = 0; k < (size_t)b; k++) {
            rows[k] = lr_below(&rng, ROWS);
        }
        lr_batch_gradient(X, y, theta, rows, (size_t)b, g);
        lr_axpy(-rate, g, theta, 2);
    }
    marks(RINGS, INK, "minimum");
    point(0, 0);

    panel(linear("steps", 0, STEPS), logarithmic("excess cost", 1e-5, 100));
    marks(THIN, BLUE, "");
    for (size_t t = 0; t < STEPS; t += 5) {
        point((double)t, excess[t]);
    }
    marks(LINE, ORANGE, "noise floor");
    draw_level(rate * s2 / (4 * b));
    reading("noise floor", rate * s2 / (4 * b));
    reading("mean excess cost, last 1000",
            lr_mean(excess + STEPS - 1000, 1000));
}
