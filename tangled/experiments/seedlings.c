/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 119021334. */
#include "support/lab.h"
#include <linreg/line.h>
#include <linreg/score.h>

static double *residuals_of(lr_line line, const double *x, const double *y,
                            size_t m) {
    double *r = new_vector(m);
    for (size_t i = 0; i < m; i++) {
        r[i] = y[i] - (line.intercept + line.slope * x[i]);
    }
    return r;
}

static lr_score score_of(lr_line line) {
    double *r = residuals_of(line, seedling_x, seedling_y, 5);
    return lr_score_residuals(seedling_y, r, 5);
}

int main(void) {
    lr_line a = {-1, 2}, b = {1, 2.5}, c;
    must(lr_fit_line(seedling_x, seedling_y, 5, &c, &why));
    lr_score best = score_of(c);
    claim(best.rss < score_of(a).rss && best.rss < score_of(b).rss);
    show_value("rss_a", "%g", score_of(a).rss);
    show_value("rss_c", "%g", best.rss);
    show_value("rmse", "%.2f", best.rmse);
    show_value("mae", "%.2f", best.mae);
    show_value("r2", "%.4f", best.r2);
    for (size_t i = 0; i < 5; i++) {
        double x = seedling_x[i];
        show_point("points", "%g %g %g %g", x, seedling_y[i],
                   a.intercept + a.slope * x, c.intercept + c.slope * x);
    }
    for (int x = 0; x <= 8; x += 8) {
        show_point("lines", "%d %g %g %g", x, a.intercept + a.slope * x,
                   b.intercept + b.slope * x, c.intercept + c.slope * x);
    }
    for (int k = 0; k <= 160; k++) {
        lr_score flat = score_of((lr_line){k / 10.0, 0});
        claim(flat.mae >= score_of((lr_line){11, 0}).mae);
        show_point("constants", "%g %g %g", k / 10.0, flat.rss, 5 * flat.mae);
    }
    lr_random rng = lr_random_seed(7);
    for (int i = 0; i < 150; i++) {
        double x = 0.3 + 7.4 * lr_uniform(&rng);
        show_point("cloud", "%g %g", x, 1 + 2 * x + 1.5 * lr_normal(&rng));
    }
    return 0;
}
