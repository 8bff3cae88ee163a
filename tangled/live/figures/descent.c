/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 262371544. */
#include "../scene.h"
#include <linreg/descent.h>

FIGURE(descent) {
    double rate = slider(linear("learning rate " ETA, 0.005, 0.1), 0.001, 0.05);
    size_t asked = (size_t)slider(linear("steps", 0, 200), 1, 2), steps = asked;
    double theta[] = {0, 0}, best[] = {1, 2}, r[5], g[2], a[201], b[201];
    lr_matrix X = ones_and(seedling_dose, 5);
    equal_panel(linear("intercept", -2, 4), linear("slope", -0.5, 4.5));
    handle("The start", &theta[0], &theta[1], 0.1, 0.1);
    double cost = INFINITY, before = INFINITY;
    for (size_t t = 0; t <= steps; t++) {
        a[t] = theta[0];
        b[t] = theta[1];
        before = cost;
        cost = lr_gradient(X, seedling_growth, theta, r, g);
        lr_axpy(-rate, g, theta, 2);
        steps = cost > 1e4 ? t : steps;
    }

    marks(THIN, GREY, "level sets");
    for (int k = 1; k <= 5; k++) {
        draw_contour(X, best, k * k);
    }
    marks(THIN, ORANGE, "");
    draw_points(a, b, steps + 1);
    marks(SPECKS, ORANGE, "steps");
    draw_points(a, b, steps + 1);
    marks(RINGS, INK, "minimum");
    point(best[0], best[1]);

    panel(linear("fertiliser (g)", 0, 8), linear("growth (cm)", -5, 20));
    marks(LINE, ORANGE, "");
    draw_line(a[steps], b[steps]);
    marks(DOTS, INK, "");
    draw_points(seedling_dose, seedling_growth, 5);
    reading("intercept", a[steps]);
    reading("slope", b[steps]);
    reading("cost J", cost);
    if (steps < asked) {
        remark("This run diverges, so it was stopped at step %zu.", steps);
    } else if (cost > before * (1 + 1e-12)) {
        remark("The cost is rising: this run diverges.");
    }
}
