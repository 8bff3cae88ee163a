/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 2085803368. */
#include "../scene.h"
#include <linreg/bowl.h>
#include <linreg/descent.h>

FIGURE(bowl) {
    double shift = slider(linear("subtract from each dose", -2, 8), 0.25, 0);
    double scale = slider(linear("then divide by", 0.5, 6), 0.02, 1);
    double x[5], zero[5] = {0}, theta[] = {-2.5, 2}, r[5], g[2], a[31], b[31];
    for (size_t i = 0; i < 5; i++) {
        x[i] = (seedling_dose[i] - shift) / scale;
    }
    lr_matrix X = ones_and(x, 5);
    lr_bowl bowl;
    insist(lr_survey(X, zero, &bowl, &stage, NULL));
    for (size_t t = 0; t <= 30; t++) {
        a[t] = theta[0];
        b[t] = theta[1];
        lr_gradient(X, zero, theta, r, g);
        lr_axpy(-1 / bowl.lambda[0], g, theta, 2);
    }

    equal_panel(linear("error in the intercept", -4, 4),
                linear("error in the slope", -3, 3));
    marks(THIN, BLUE, "level sets");
    for (int level = 1; level <= 4; level++) {
        draw_contour(X, zero, 2.0 * level);
    }
    marks(LINE, ORANGE, "30 steps of descent");
    draw_points(a, b, 31);
    marks(SPECKS, ORANGE, "");
    draw_points(a, b, 31);
    marks(SQUARES, ORANGE, "");
    point(a[0], b[0]);
    annotate(ABOVE, "start");
    marks(RINGS, INK, "");
    point(0, 0);
    annotate(BELOW, "minimum");
    reading(KAPPA, bowl.lambda[0] / bowl.lambda[1]);
    reading("error left", hypot(a[30], b[30]));
    reading(LAMBDA " max", bowl.lambda[0]);
    reading(LAMBDA " min", bowl.lambda[1]);
}
