/* Tangled from chapters/appendices/live-models.nw; edit that file. Checksum 2629378605. */
#include "../scene.h"
#include <linreg/leverage.h>

FIGURE(points) {
    const char *names[] = {"Seedling 1", "Seedling 2", "Seedling 3",
                           "Seedling 4", "Seedling 5"};
    double x[5], y[5], h[5];
    panel(linear("fertiliser (g)", 0, 12), linear("growth (cm)", -2, 18));
    for (size_t i = 0; i < 5; i++) {
        x[i] = seedling_dose[i];
        y[i] = seedling_growth[i];
        handle(names[i], &x[i], &y[i], 0.25, 0.25);
    }
    lr_matrix F = lr_from_columns(x, 5, 1), Q;
    lr_fit fit = fit_of(F, y);
    insist(lr_coordinates(&fit, F, &Q, &stage, NULL));
    lr_leverages(Q, h);

    marks(LINE, BLUE, "the fit");
    draw_line(fit.theta[0], fit.theta[1]);
    for (size_t i = 0; i < 5; i++) {
        marks(LINE, ORANGE, i == 0 ? "residuals" : "");
        draw_segment(x[i], y[i], x[i], y[i] - fit.residuals[i]);
        marks(SPECKS, INK, "");
        point(x[i], y[i]);
        annotate(fit.residuals[i] < 0 ? BELOW : ABOVE, "%.2f", h[i]);
    }
    reading("intercept", fit.identified[0] ? fit.theta[0] : (double)NAN);
    reading("slope", fit.identified[1] ? fit.theta[1] : (double)NAN);
    reading("RSS", fit.miss * fit.miss);
    reading("leverages' sum", h[0] + h[1] + h[2] + h[3] + h[4]);
    if (!fit.identified[1]) {
        remark("The doses are all equal, so no slope is best.");
    }
}
