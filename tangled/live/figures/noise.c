/* Tangled from chapters/appendices/live-models.nw; edit that file. Checksum 1712577948. */
#include "../scene.h"
#include <linreg/score.h>

#define TRAINING 40
#define HELD_OUT 400

static void score(lr_matrix F, const double *y, size_t n, double *scores) {
    lr_fit_options by_qr = {.solver = LR_QR};
    lr_fit fit = fit_with(lr_block(F, 0, 0, TRAINING, n), y, by_qr);
    double *r = predicted(fit, lr_block(F, TRAINING, 0, HELD_OUT, n));
    lr_axpy(-1, y + TRAINING, r, HELD_OUT);
    scores[0] = lr_score_residuals(y, fit.residuals, TRAINING).r2;
    scores[1] = lr_adjusted_r2(scores[0], TRAINING, n + 1);
    scores[2] = lr_score_residuals(y + TRAINING, r, HELD_OUT).r2;
}

FIGURE(noise) {
    size_t added = (size_t)slider(linear("columns of noise", 0, 30), 1, 10);
    lr_random rng = lr_random_seed(1 + presses("New sample"));
    double *y = scratch(TRAINING + HELD_OUT, 1).data, scores[31][3];
    lr_axpy(sqrt(2), normals(&rng, TRAINING + HELD_OUT), y,
            TRAINING + HELD_OUT);
    lr_matrix F = normal_columns(&rng, TRAINING + HELD_OUT, 2 + added, 0);
    lr_axpy(1, lr_column(F, 0), y, F.rows);
    lr_axpy(1, lr_column(F, 1), y, F.rows);
    for (size_t k = 0; k <= added; k++) {
        score(F, y, 2 + k, scores[k]);
    }

    const char *names[] = {"training", "adjusted", "test"};
    const hue colours[] = {BLUE, GREEN, ORANGE};
    const int symbols[] = {DOTS, RINGS, SQUARES};
    panel(linear("columns of noise", 0, 30), linear("R" SQUARED, -1, 1));
    for (size_t c = 0; c < 3; c++) {
        marks(LINE, colours[c], "");
        for (size_t k = 0; k <= added; k++) {
            point((double)k, scores[k][c]);
        }
        marks(symbols[c], colours[c], names[c]);
        point((double)added, scores[added][c]);
        reading(names[c], scores[added][c]);
    }
    if (scores[added][2] < 0) {
        remark("On the test rows, this model is worse than their mean.");
    }
}
