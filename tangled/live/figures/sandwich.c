/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 3215956879. */
#include "../scene.h"
#include <linreg/inference.h>

#define ROWS 200

/* Fills in x and y. The errors are the true, the classical and HC3. */
static void simulate(const double *noise, double ratio, double *x, double *y,
                     double *errors) {
    double tau[ROWS], both[2], meat = 0;
    for (size_t i = 0; i < ROWS; i++) {
        x[i] = 8 * ((double)i + 0.5) / ROWS;
        tau[i] = pow(ratio, fabs(x[i] - 4) / 4);
    }
    lr_divide(tau, lr_norm(tau, ROWS) / sqrt(ROWS), ROWS);
    for (size_t i = 0; i < ROWS; i++) {
        y[i] = 1 + 2 * x[i] + tau[i] * noise[i];
        meat += pow((x[i] - 4) * tau[i], 2);
    }
    errors[0] = sqrt(meat) / lr_centred_product(x, x, ROWS);
    lr_matrix F = lr_from_columns(x, ROWS, 1);
    lr_fit fit = fit_of(F, y);
    for (size_t k = 1; k < 3; k++) {
        lr_errors kind = k == 1 ? LR_CLASSICAL : LR_HC3;
        insist(lr_standard_errors(&fit, F, kind, both, NULL));
        errors[k] = both[1];
    }
}

FIGURE(sandwich) {
    range ratios = logarithmic("noise ratio, ends to middle", 0.1, 10);
    double ratio = slider(ratios, 0.1, 1), x[ROWS], y[ROWS], errors[10][3];
    lr_random rng = lr_random_seed(1 + presses("New sample"));
    const double *noise = normals(&rng, ROWS);
    for (int k = 0; k < 10; k++) {
        simulate(noise, k < 9 ? pow(10, k / 4.0 - 1) : ratio, x, y, errors[k]);
    }
    panel(linear("fertiliser (g)", 0, 8), linear("residual (cm)", -5, 5));
    marks(SPECKS, INK, "");
    draw_points(x, fit_of(lr_from_columns(x, ROWS, 1), y).residuals, ROWS);

    const char *names[] = {"true", "classical", "HC3"};
    const hue colours[] = {GREY, ORANGE, BLUE};
    const int symbols[] = {RINGS, SQUARES, DOTS};
    panel(ratios, linear("slope's standard error", 0, 0.06));
    for (size_t c = 0; c < 3; c++) {
        marks(c == 0 ? DASHES : LINE, colours[c], "");
        for (int k = 0; k < 9; k++) {
            point(pow(10, k / 4.0 - 1), errors[k][c]);
        }
        marks(symbols[c], colours[c], names[c]);
        point(ratio, errors[9][c]);
        reading(names[c], errors[9][c]);
    }
}
