/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 658973571. */
#include "../scene.h"
#include <linreg/distributions.h>
#include <linreg/inference.h>

static double margin(lr_fit fit, const lr_covariance *u, double force,
                     double k) {
    const double a[] = {1, force - fit.mean[0], 20 - fit.mean[1]};
    double spread = hypot(u->sigma / sqrt(k), lr_standard_error(u, a));
    return lr_t_critical(0.05, (double)u->nu) * spread / fabs(fit.theta[1]);
}

FIGURE(calibration) {
    size_t m = (size_t)slider(linear("readings to calibrate", 8, 400), 8, 16);
    double k = slider(linear("readings averaged, k", 1, 20), 1, 1), y[400];
    lr_random rng = lr_random_seed(19);
    lr_matrix F = scratch(m, 2);
    for (size_t i = 0; i < m; i++) {
        double f = LR_AT(F, i, 0) = 30 * lr_uniform(&rng);
        double t = LR_AT(F, i, 1) = 15 + 20 * lr_uniform(&rng);
        y[i] = 0.4 + 0.06 * f + 0.015 * (t - 20) + 0.08 * lr_normal(&rng);
    }
    lr_fit fit = fit_of(F, y);
    lr_covariance u;
    insist(lr_infer(&fit, F, LR_CLASSICAL, &u, &stage, NULL));

    panel(linear("force (N)", 0, 30), linear("95% margin (N)", 0, 5));
    marks(THIN, INK, "wanted");
    draw_level(2);
    double worst = 0;
    for (int all = 0; all < 2; all++) {
        marks(all ? LINE : DASHES, all ? BLUE : ORANGE,
              all ? "the margin" : "as k grows for ever");
        for (int force = 0; force <= 30; force += 2) {
            double reach = margin(fit, &u, force, all ? k : (double)INFINITY);
            worst = fmax(worst, reach);
            point(force, reach);
        }
    }
    reading("widest margin (N)", worst);
    remark("The pad is %s to two newtons over the whole range.",
           worst <= 2 ? "good" : "not good");
}
