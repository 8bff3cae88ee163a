/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 1394511412. */
#include "../curve.h"

FIGURE(degree) {
    size_t degree = (size_t)slider(linear("degree", 1, 15), 1, 1);
    double x[20], y[20];
    twenty_rows(presses("New sample"), x, y);
    lr_fit fit = fit_of(curve_powers(x, 20, degree), y);
    const double *y_hat =
        predicted(fit, curve_powers(curve_grid(), CURVE_POINTS, degree));
    panel(linear("fertiliser (g)", 0, 10), linear("growth (cm)", -2, 22));
    draw_curves(y_hat);
    marks(DOTS, INK, "");
    draw_points(x, y, 20);
    reading("training RMSE", fit.miss / sqrt(20));
    reading("test RMSE", curve_rmse(y_hat));
}
