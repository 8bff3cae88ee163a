/* Tangled from chapters/appendices/live-models.nw; edit that file. Checksum 4216557950. */
#include "../scene.h"

FIGURE(squares) {
    double intercept =
        slider(linear("intercept " THETA SUB_0, -4, 12), 0.25, 9);
    double slope = slider(linear("slope " THETA SUB_1, -1, 4), 0.1, 0), r[5];
    equal_panel(linear("fertiliser (g)", 0, 10), linear("growth (cm)", 0, 16));
    for (size_t i = 0; i < 5; i++) {
        double x = seedling_dose[i], y = seedling_growth[i];
        r[i] = y - intercept - slope * x;
        double far = x < 4 ? x + fabs(r[i]) : x - fabs(r[i]);
        marks(AREA, ORANGE, i == 0 ? "squared residuals" : "");
        draw_points((double[]){x, x, far, far},
                    (double[]){y, y - r[i], y - r[i], y}, 4);
    }
    marks(LINE, BLUE, "your line");
    draw_line(intercept, slope);
    marks(DOTS, INK, "");
    draw_points(seedling_dose, seedling_growth, 5);

    reading("RSS", lr_dot(r, r, 5));
    lr_line best = line_of(seedling_dose, seedling_growth, 5);
    if (hypot(slope - best.slope, intercept - best.intercept) < 1e-9) {
        remark("This is the least-squares line. No other has a smaller RSS.");
    } else if (fabs(lr_mean(r, 5)) < 1e-9) {
        remark("The residuals add up to zero, but another slope does better.");
    }
}
