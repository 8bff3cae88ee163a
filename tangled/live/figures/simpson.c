/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 1964131818. */
#include "../scene.h"

#define PLANTS 90

FIGURE(simpson) {
    double favour = slider(linear("extra grams for more light", 0, 2), 0.1, 2);
    double effect = slider(linear("true slope (cm/g)", -1, 1), 0.1, 0);
    lr_random rng = lr_random_seed(101 + presses("New garden"));
    lr_matrix F = scratch(PLANTS, 2);
    double *y = normals(&rng, PLANTS), *x = F.data, *z = lr_column(F, 1);
    for (size_t i = 0; i < PLANTS; i++) {
        z[i] = (double)(i % 3);
        x[i] = i % 3 == 0 ? 0.5 + 3 * lr_uniform(&rng) : x[i - 1] + favour;
        y[i] += 4 + effect * x[i] + 4 * z[i];
    }
    lr_line alone = line_of(x, y, PLANTS);
    const double *theta = fit_of(F, y).theta;

    const char *names[] = {"shade", "half shade", "sun"};
    const hue colours[] = {BLUE, GREEN, ORANGE};
    panel(linear("fertiliser (g)", 0, 8), linear("growth (cm)", -2, 22));
    for (size_t k = 0; k < 3; k++) {
        double from = 0.5 + favour * (double)k, to = from + 3;
        double base = theta[0] + theta[2] * (double)k;
        marks(LINE, INK, k == 0 ? "light in the model" : "");
        draw_segment(from, base + theta[1] * from, to, base + theta[1] * to);
        marks(SPECKS, colours[k], "");
        for (size_t i = k; i < PLANTS; i += 3) {
            point(x[i], y[i]);
        }
        marks(THIN, colours[k], "");
        point(to, base + theta[1] * to + (to > 6 ? 2 : 0));
        annotate(to > 6 ? ABOVE : RIGHT, "%s", names[k]);
    }
    marks(DASHES, INK, "dose alone");
    draw_line(alone.intercept, alone.slope);
    reading("slope alone", alone.slope);
    reading("with the light", theta[1]);
    double together = favour * lr_centred_product(z, z, PLANTS);
    reading("bias in theory", 4 * together / lr_centred_product(x, x, PLANTS));
    if (effect != 0 && alone.slope * theta[1] < 0) {
        remark("The two slopes have opposite signs: Simpson's paradox.");
    }
}
