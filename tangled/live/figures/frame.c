/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 2557098869. */
#include "../scene.h"

#define BIRDS 146

FIGURE(frame) {
    double noise = slider(linear("noise in the length", 0, 3), 0.1, 0);
    lr_random rng = lr_random_seed(23 + presses("New birds"));
    lr_matrix F = scratch(BIRDS, 2);
    double mass[BIRDS], *male = F.data, *length = lr_column(F, 1);
    for (size_t i = 0; i < BIRDS; i++) {
        male[i] = (double)(i % 2);
        double size = 2 * male[i] + lr_normal(&rng);
        length[i] = size + noise * lr_normal(&rng);
        mass[i] = size + lr_normal(&rng);
    }
    const double *theta = fit_of(F, mass).theta;
    panel(linear("measured length", -8, 10), linear("logged mass", -6, 8));
    for (size_t sex = 0; sex < 2; sex++) {
        marks(SPECKS, sex ? ORANGE : BLUE, "");
        for (size_t i = sex; i < BIRDS; i += 2) {
            point(length[i], mass[i]);
        }
        marks(sex ? LINE : DASHES, sex ? ORANGE : BLUE,
              sex ? "males" : "females");
        draw_line(theta[0] + theta[1] * (double)sex, theta[2]);
    }
    reading("adjusted gap", theta[1]);
    reading("slope", theta[2]);
    reading("unadjusted gap", line_of(male, mass, BIRDS).slope);
}
