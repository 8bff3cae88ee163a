/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 803806547. */
#include "../scene.h"
#include <linreg/spectrum.h>

/* The unit circle and the two right singular vectors, each times M. */
static void draw_image(lr_matrix M, lr_matrix V, const char *letters) {
    double at[2];
    marks(THIN, GREY, "");
    for (int k = 0; k <= 60; k++) {
        double angle = k * acos(-1) / 30;
        lr_times(M, (double[]){cos(angle), sin(angle)}, at);
        point(at[0], at[1]);
    }
    for (size_t k = 0; k < 2; k++) {
        lr_times(M, lr_column(V, k), at);
        marks(ARROW, k == 0 ? BLUE : GREEN, "");
        draw_segment(0, 0, at[0], at[1]);
        annotate(at[0] < 0 ? LEFT : RIGHT, "%s%s", letters, k ? SUB_2 : SUB_1);
    }
}

FIGURE(rank) {
    double cells[] = {2, -1, 1, 0.2}, y[] = {2, 1}, theta[2];
    equal_panel(linear("row 1", -3, 3), linear("row 2", -1.5, 1.5));
    handle("Column 1", &cells[0], &cells[1], 0.1, 0.1);
    handle("Column 2", &cells[2], &cells[3], 0.1, 0.1);
    lr_matrix X = lr_from_columns(cells, 2, 2), same = scratch(2, 2);
    lr_spectrum s;
    insist(lr_find_spectrum(X, y, &s, &stage, NULL));
    lr_trim_spectrum(s, X);
    size_t rank = lr_spectrum_solve(s, theta);
    draw_image(X, s.V, "Xv");
    marks(DOTS, INK, "columns of X");
    draw_points((double[]){cells[0], cells[2]}, (double[]){cells[1], cells[3]},
                2);
    marks(SQUARES, ORANGE, "y, and its solution");
    point(y[0], y[1]);

    equal_panel(linear(THETA SUB_1, -3, 3), linear(THETA SUB_2, -1.5, 3));
    lr_set_identity(same);
    draw_image(same, s.V, "v");
    if (rank == 1) {
        double a = 30 * LR_AT(s.V, 0, 1), b = 30 * LR_AT(s.V, 1, 1);
        marks(DASHES, ORANGE, "");
        draw_segment(theta[0] - a, theta[1] - b, theta[0] + a, theta[1] + b);
        remark("Every point of the dashed line fits as well as the square.");
    }
    marks(SQUARES, ORANGE, "");
    point(theta[0], theta[1]);
    reading(SIGMA SUB_1, s.sigma[0]);
    reading(SIGMA SUB_2, s.sigma[1]);
    reading("rank", (double)rank);
    reading("solution's norm", lr_norm(theta, 2));
}
