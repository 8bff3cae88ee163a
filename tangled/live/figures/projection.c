/* Tangled from chapters/appendices/live-models.nw; edit that file. Checksum 1765343381. */
#include "../scene.h"
#include <linreg/solve.h>

static double turn;

/* Draws a point of space, as it is seen from a little above the floor. */
static void view(const double *floor, double height) {
    double a = floor[0] - 2.6, b = floor[1] - 0.8, tilt = 0.5;
    double depth = a * sin(turn) + b * cos(turn);
    point(a * cos(turn) - b * sin(turn),
          depth * sin(tilt) + height * cos(tilt));
}

static void join(int shape, hue colour, const double *from, const double *to,
                 double height) {
    marks(shape, colour, "");
    view(from, 0);
    view(to, height);
}

FIGURE(projection) {
    turn = slider(linear("turn (degrees)", -180, 180), 5, -40) * acos(-1) / 180;
    double theta[2], best[2], y[] = {0, 4, 2}, r[3], yours[2], y_hat[2];
    theta[0] = slider(linear("intercept " THETA SUB_0, 0, 2), 0.1, 2);
    theta[1] = slider(linear("slope " THETA SUB_1, -0.5, 1.5), 0.1, 0);
    lr_matrix X = ones_and((double[]){0, 1, 2}, 3), R = scratch(2, 2);
    insist(lr_solve_cholesky(X, y, best, R, NULL));
    LR_AT(R, 1, 0) = 0;
    lr_times(R, theta, yours);
    lr_times(R, best, y_hat);
    lr_times(X, best, r);
    lr_axpy(-1, y, r, 3);
    double height = lr_norm(r, 3), origin[] = {0, 0};
    double along = hypot(yours[0] - y_hat[0], yours[1] - y_hat[1]);

    const double corners[4][2] = {{-1, -1}, {6.2, -1}, {6.2, 2.6}, {-1, 2.6}};
    equal_panel(linear("", -4, 4), linear("", -2, 3.2));
    marks(AREA, GREY, "the column space");
    for (size_t k = 0; k < 4; k++) {
        view(corners[k], 0);
    }
    join(ARROW, GREEN, origin, lr_column(R, 0), 0);
    annotate(cos(turn) > 0 ? BELOW : ABOVE, "ones");
    join(ARROW, GREEN, origin, lr_column(R, 1), 0);
    annotate(cos(turn) > 0 ? ABOVE : BELOW, "x");
    join(THIN, GREY, yours, y_hat, 0);
    join(DASHES, BLUE, y_hat, y_hat, height);
    join(LINE, ORANGE, yours, y_hat, height);
    join(ARROW, INK, origin, y_hat, height);
    annotate(ABOVE, "y");
    join(DOTS, BLUE, y_hat, y_hat, 0);
    annotate(RIGHT, "\u0177");
    join(SQUARES, ORANGE, yours, yours, 0);
    annotate(BELOW, "X" THETA);
    reading("your RSS", height * height + along * along);
    reading("least RSS", height * height);
    remark("Your residual meets the column space at %.0f degrees.",
           atan2(height, along) * 180 / acos(-1));
}
