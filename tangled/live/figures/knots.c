/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 1084236025. */
#include "../curve.h"
#include <linreg/spline.h>

static lr_matrix basis(const lr_spline *s, const double *x, size_t m) {
    lr_matrix F = scratch(m, s->df);
    for (size_t k = 1; k <= s->df; k++) {
        for (size_t i = 0; i < m; i++) {
            LR_AT(F, i, k - 1) = lr_spline_basis(s, k, x[i]);
        }
    }
    return F;
}

FIGURE(knots) {
    const char *names[] = {"Knot 1", "Knot 2", "Knot 3", "Knot 4"};
    double places[] = {6, 7, 8, 9}, knots[4], x[20], y[20], height = 0;
    twenty_rows(0, x, y);
    panel(linear("fertiliser (g)", 0, 10), linear("growth (cm)", -2, 22));
    for (size_t k = 0; k < 4; k++) {
        handle(names[k], &places[k], &height, 0.1, 0);
        marks(THIN, GREEN, k == 0 ? "knots" : "");
        draw_segment(places[k], height, places[k], 22);
    }
    marks(DOTS, INK, "");
    draw_points(x, y, 20);

    size_t df = 0;
    lr_place_knots(places, 4, 3, knots);
    for (size_t k = 1; k < 4; k++) {
        df += knots[k] > knots[df] ? 1 : 0;
        knots[df] = knots[k];
    }
    if (df == 0) {
        remark("A spline needs two different knots.");
        return;
    }
    lr_spline s;
    insist(lr_make_spline(knots, df, &s, &stage, NULL));
    lr_fit fit = fit_of(basis(&s, x, 20), y);
    const double *y_hat = predicted(fit, basis(&s, curve_grid(), CURVE_POINTS));
    draw_curves(y_hat);
    reading("training RMSE", fit.miss / sqrt(20));
    reading("test RMSE", curve_rmse(y_hat));
}
