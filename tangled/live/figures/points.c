/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 1065023305. */
#include "../scene.h"
#include <linreg/leverage.h>

void draw_points(void) {
    double x[5], y[5], h[5];
    panel((range){"fertiliser (g)", 0, 14}, (range){"growth (cm)", -5, 30});
    for (size_t i = 0; i < 5; i++) {
        x[i] = dose[i];
        y[i] = growth[i];
        handle(&x[i], &y[i]);
    }
    lr_matrix F = {x, 5, 1, 5}, Q;
    lr_fit fit = fit_of(F, y, (lr_fit_options){0});
    for (size_t i = 0; i < 5; i++) {
        marks("line", "orange", i == 0 ? "residuals" : "");
        point(x[i], y[i]);
        point(x[i], y[i] - fit.residuals[i]);
    }
    marks("line", "blue", "the fit");
    point(0, fit.theta[0]);
    point(14, fit.theta[0] + 14 * fit.theta[1]);
    reading("intercept", fit.identified[0] ? fit.theta[0] : NAN);
    reading("slope", fit.identified[1] ? fit.theta[1] : NAN);
    reading("RSS", fit.miss * fit.miss);

    panel((range){"fertiliser (g)", 0, 14}, (range){"leverage", 0, 1});
    if (lr_coordinates(&fit, F, &Q, &stage, NULL) == LR_OK) {
        lr_leverages(Q, h);
        marks("bars", "green", "");
        for (size_t i = 0; i < 5; i++) {
            point(x[i], h[i]);
        }
    }
}
