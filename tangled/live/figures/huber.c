/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 2134417655. */
#include "../scene.h"
#include <linreg/irls.h>

FIGURE(huber) {
    lr_random rng = lr_random_seed(18);
    double x[20] = {[19] = 7}, y[20] = {[19] = 25};
    for (size_t i = 0; i < 19; i++) {
        x[i] = 1 + (double)i / 3;
        y[i] = 1 + 2 * x[i] + lr_normal(&rng);
    }
    panel(linear("fertiliser (g)", 0, 30), linear("growth (cm)", 0, 60));
    handle("The last seedling", &x[19], &y[19], 0.5, 1);
    lr_line plain = line_of(x, y, 20);
    marks(DASHES, ORANGE, "least squares");
    draw_line(plain.intercept, plain.slope);
    marks(SPECKS, INK, "");
    draw_points(x, y, 20);
    reading("plain slope", plain.slope);

    lr_irls_fit fit;
    lr_matrix F = lr_from_columns(x, 20, 1);
    if (lr_huber(F, y, 0, (lr_irls_options){0}, &fit, NULL) != LR_OK) {
        remark("The weights do not settle.");
        return;
    }
    marks(LINE, BLUE, "Huber's fit");
    draw_line(fit.last.theta[0], fit.last.theta[1]);
    reading("Huber's slope", fit.last.theta[1]);
    reading("row's weight", fit.last.weights[19]);
    lr_fit_free(&fit.last);
}
