/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 4135618626. */
#include "../scene.h"
#include <linreg/irls.h>

FIGURE(logistic) {
    const char *names[] = {"Seedling 1", "Seedling 2", "Seedling 3",
                           "Seedling 4", "Seedling 5"};
    double x[5], y[] = {0, 1, 0, 1, 1};
    panel(linear("fertiliser (g)", 0, 8),
          linear("probability of flowering", -0.1, 1.1));
    for (size_t i = 0; i < 5; i++) {
        x[i] = seedling_dose[i];
        handle(names[i], &x[i], &y[i], 0.1, 0);
    }
    marks(DOTS, INK, "1 if it flowered");
    draw_points(x, y, 5);

    lr_irls_fit fit;
    lr_matrix F = lr_from_columns(x, 5, 1);
    lr_status status = lr_logistic(F, y, (lr_irls_options){0}, &fit, NULL);
    if (status == LR_SINGULAR) {
        remark(
            "Separation: a steeper curve is always better, so none is best.");
        return;
    }
    insist(status);
    const double *theta = fit.last.theta;
    marks(LINE, BLUE, "the fit");
    for (int k = 0; k <= 200; k++) {
        point(k / 25.0, lr_probability(theta[0] + theta[1] * k / 25.0));
    }
    reading("slope", fit.last.identified[1] ? theta[1] : (double)NAN);
    reading("standard error", fit.errors[1]);
    reading("deviance", fit.deviance);
    reading("rounds", (double)fit.rounds);
    lr_fit_free(&fit.last);
}
