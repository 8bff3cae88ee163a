/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2561015151. */
#include "items.h"
#include <linreg/spectrum.h>

void draw_points(const double *x, const double *y, size_t m) {
    for (size_t i = 0; i < m; i++) {
        point(x[i], y[i]);
    }
}

void draw_segment(double x0, double y0, double x1, double y1) {
    lift_pen();
    point(x0, y0);
    point(x1, y1);
}

/* An equal panel may be much wider than it was asked to be. */
void draw_line(double intercept, double slope) {
    double more = 5 * (the_scene.x.high - the_scene.x.low);
    double from = the_scene.x.low - more, to = the_scene.x.high + more;
    draw_segment(from, intercept + slope * from, to, intercept + slope * to);
}

void draw_level(double y) {
    draw_segment(the_scene.x.low, y, the_scene.x.high, y);
}

void draw_contour(lr_matrix X, const double *centre, double norm) {
    lr_spectrum s;
    insist(lr_find_spectrum(X, scratch(X.rows, 1).data, &s, &stage, NULL));
    lift_pen();
    for (int k = 0; k <= 120; k++) {
        double at[] = {centre[0], centre[1]}, angle = k * acos(-1) / 60;
        lr_axpy(norm * cos(angle) / s.sigma[0], lr_column(s.V, 0), at, 2);
        lr_axpy(norm * sin(angle) / s.sigma[1], lr_column(s.V, 1), at, 2);
        point(at[0], at[1]);
    }
}
