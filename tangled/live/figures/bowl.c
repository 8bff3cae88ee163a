/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 1650674646. */
#include "../scene.h"
#include <linreg/descent.h>
#include <linreg/spectrum.h>

void draw_bowl(void) {
    double shift = slider((range){"subtract from each dose", -2, 8}, 0.1, 0);
    double scale = slider((range){"then divide by", 0.5, 6}, 0.02, 1);
    double cells[10], zero[5] = {0}, theta[] = {-2.5, 2}, r[5], g[2];
    lr_matrix X = {cells, 5, 2, 5};
    lr_spectrum s;
    for (size_t i = 0; i < 5; i++) {
        cells[i] = 1;
        cells[5 + i] = (dose[i] - shift) / scale;
    }
    if (lr_find_spectrum(X, zero, &s, &stage, NULL) != LR_OK) {
        return;
    }
    panel((range){"error in the intercept", -5, 5},
          (range){"error in the slope", -3, 3});
    for (int level = 1; level <= 4; level++) {
        marks("line", "blue", level == 1 ? "contours of the cost" : "");
        for (int k = 0; k <= 90; k++) {
            double at[2] = {0}, angle = k * acos(-1) / 45;
            lr_axpy(2.0 * level * cos(angle) / s.sigma[0], lr_column(s.V, 0),
                    at, 2);
            lr_axpy(2.0 * level * sin(angle) / s.sigma[1], lr_column(s.V, 1),
                    at, 2);
            point(at[0], at[1]);
        }
    }
    marks("dots", "orange", "30 steps of descent");
    for (int t = 0; t <= 30; t++) {
        point(theta[0], theta[1]);
        lr_gradient(X, zero, theta, r, g);
        lr_axpy(-5 / pow(s.sigma[0], 2), g, theta, 2);
    }
    reading("condition number \u03ba", pow(s.sigma[0] / s.sigma[1], 2));
    reading("largest eigenvalue", pow(s.sigma[0], 2) / 5);
    reading("smallest eigenvalue", pow(s.sigma[1], 2) / 5);
}
