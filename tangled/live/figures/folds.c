/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 701536515. */
#include "../curve.h"
#include <linreg/descent.h>

static double x[20], y[20];
static size_t fold[20];

static lr_fit fit_without(size_t f, size_t degree) {
    double kept_x[20], kept_y[20];
    size_t m = 0;
    for (size_t i = 0; i < 20; i++) {
        kept_x[m] = x[i];
        kept_y[m] = y[i];
        m += fold[i] != f ? 1 : 0;
    }
    return fit_of(curve_powers(kept_x, m, degree), kept_y);
}

/* The sum of the squares of a fold's held-out errors. */
static double held_out(size_t f, size_t degree) {
    const double *y_hat =
        predicted(fit_without(f, degree), curve_powers(x, 20, degree));
    double sum = 0;
    for (size_t i = 0; i < 20; i++) {
        sum += fold[i] == f ? pow(y[i] - y_hat[i], 2) : 0;
    }
    return sum;
}

FIGURE(folds) {
    size_t degree = (size_t)slider(linear("degree", 1, 9), 1, 4);
    size_t f = (size_t)slider(linear("fold held out", 1, 5), 1, 1) - 1;
    lr_random rng = lr_random_seed(1 + presses("Shuffle the folds"));
    twenty_rows(0, x, y);
    for (size_t i = 0; i < 20; i++) {
        fold[i] = i % 5;
    }
    lr_shuffle(&rng, fold, 20);
    lr_fit fit = fit_without(f, degree);
    const double *y_hat = predicted(fit, curve_powers(x, 20, degree));
    panel(linear("fertiliser (g)", 0, 10), linear("growth (cm)", -2, 22));
    draw_curves(predicted(fit, curve_powers(curve_grid(), CURVE_POINTS, degree)));
    for (size_t i = 0, held = 0; i < 20; i++) {
        if (fold[i] == f) {
            marks(LINE, ORANGE, "");
            draw_segment(x[i], y_hat[i], x[i], y[i]);
            marks(SQUARES, ORANGE, held++ == 0 ? "held out" : "");
        } else {
            marks(SPECKS, INK, "");
        }
        point(x[i], y[i]);
    }

    double pooled[10] = {0};
    size_t best = 1;
    panel(linear("degree", 0.5, 9.5),
          logarithmic("RMSE of all folds", 0.8, 20));
    marks(LINE, GREEN, "");
    for (size_t d = 1; d <= 9; d++) {
        for (size_t k = 0; k < 5; k++) {
            pooled[d] += held_out(k, d) / 20;
        }
        best = pooled[d] < pooled[best] ? d : best;
        point((double)d, sqrt(pooled[d]));
    }
    marks(DOTS, GREEN, "");
    point((double)degree, sqrt(pooled[degree]));
    reading("this fold's RMSE", sqrt(held_out(f, degree) / 4));
    reading("all folds", sqrt(pooled[degree]));
    remark("These folds choose degree %zu.", best);
}
