/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 396145883. */
#include "../scene.h"
#include <linreg/lasso.h>

/* The lasso's slopes, when those of least squares are a and b. */
static const double *shrunk(lr_matrix X, double a, double b, double alpha) {
    double y[2];
    lr_matrix W = scratch(2, 1);
    lr_times(X, (double[]){a, b}, y);
    insist(lr_lasso_path(X, y, &alpha, 1, W, NULL));
    return W.data;
}

FIGURE(diamond) {
    double alpha = slider(linear("penalty " ALPHA, 0.1, 3), 0.1, 0.8);
    double rho = slider(linear("correlation", -0.9, 0.9), 0.1, 0);
    double cells[] = {sqrt(2), 0, sqrt(2) * rho, sqrt(2 - 2 * rho * rho)};
    double plain[] = {2, 1.5}, apart[2];
    lr_matrix X = lr_from_columns(cells, 2, 2);
    equal_panel(linear("w" SUB_1, -3, 3), linear("w" SUB_2, -2.5, 2.5));
    handle("The least-squares slopes", &plain[0], &plain[1], 0.1, 0.1);
    const double *w = shrunk(X, plain[0], plain[1], alpha);
    double budget = fabs(w[0]) + fabs(w[1]);
    lr_times(X, (double[]){w[0] - plain[0], w[1] - plain[1]}, apart);
    marks(AREA, BLUE, "");
    draw_points((double[]){budget, 0, -budget, 0},
                (double[]){0, budget, 0, -budget}, 4);
    marks(THIN, GREY, "");
    draw_contour(X, plain, lr_norm(apart, 2));
    marks(DOTS, INK, "least squares");
    point(plain[0], plain[1]);
    marks(SQUARES, ORANGE, "the lasso");
    point(w[0], w[1]);

    panel(linear("w" SUB_2 " by least squares", -2.5, 2.5),
          linear("w" SUB_2 " by the lasso", -2.5, 2.5));
    marks(DASHES, GREY, "");
    draw_line(0, 1);
    marks(LINE, ORANGE, "");
    for (int k = -50; k <= 50; k++) {
        point(k / 20.0, shrunk(X, plain[0], k / 20.0, alpha)[1]);
    }
    marks(SQUARES, ORANGE, "");
    point(plain[1], w[1]);
    reading("w" SUB_1, w[0]);
    reading("w" SUB_2, w[1]);
    if (w[0] == 0 || w[1] == 0) {
        remark(budget > 0 ? "At a corner, one slope is exactly zero."
                          : "The penalty leaves no slope at all.");
    }
}
