/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 4231758763. */
#include "../scene.h"
#include <linreg/influence.h>

FIGURE(influence) {
    double x[6] = {[5] = 4}, y[6] = {[5] = 19};
    lr_axpy(1, seedling_dose, x, 5);
    lr_axpy(1, seedling_growth, y, 5);
    panel(linear("fertiliser (g)", 0, 13), linear("growth (cm)", -2, 30));
    handle("The sixth seedling", &x[5], &y[5], 0.25, 0.5);
    lr_matrix F = lr_from_columns(x, 6, 1);
    lr_fit fit = fit_of(F, y);
    lr_line without = line_of(x, y, 5);
    lr_influence rows;
    insist(lr_find_influence(&fit, F, &rows, &stage, NULL));

    marks(DASHES, GREY, "without it");
    draw_line(without.intercept, without.slope);
    marks(LINE, BLUE, "with it");
    draw_line(fit.theta[0], fit.theta[1]);
    marks(LINE, ORANGE, "its residual");
    draw_segment(x[5], y[5], x[5], y[5] - fit.residuals[5]);
    marks(DOTS, INK, "");
    draw_points(x, y, 6);
    reading("leverage", rows.leverage[5]);
    reading("residual", fit.residuals[5]);
    reading("Cook's distance", rows.cook[5]);
    reading("slope", fit.theta[1]);
    if (rows.cook[5] > 1) {
        remark(
            "This row moves the fit further than all the errors typically do.");
    }
}
