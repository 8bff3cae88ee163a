/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2997426489. */
#include "../scene.h"
#include <linreg/score.h>

#define TRAINING 40
#define HELD_OUT 400
#define MOST_NOISE 30

void draw_noise(void) {
    static const char *const names[] = {"training R\u00b2", "adjusted R\u00b2",
                                        "test R\u00b2"};
    static const char *const colours[] = {"blue", "green", "orange"};
    size_t added =
        (size_t)slider((range){"noise features", 0, MOST_NOISE}, 1, 5);
    lr_random rng =
        lr_random_seed((uint64_t)slider((range){"sample", 1, 20}, 1, 1));
    lr_matrix F = scratch(TRAINING + HELD_OUT, 2 + MOST_NOISE);
    double y[TRAINING + HELD_OUT] = {0}, r[HELD_OUT], scores[3][MOST_NOISE + 1];
    for (size_t i = 0; i < F.rows; i++) {
        for (size_t j = 0; j < F.cols; j++) {
            LR_AT(F, i, j) = lr_normal(&rng);
        }
        y[i] = LR_AT(F, i, 0) + LR_AT(F, i, 1) + sqrt(2) * lr_normal(&rng);
    }
    for (size_t k = 0; k <= added; k++) {
        lr_matrix training = lr_block(F, 0, 0, TRAINING, 2 + k);
        lr_matrix test = lr_block(F, TRAINING, 0, HELD_OUT, 2 + k);
        lr_fit fit = fit_of(training, y, (lr_fit_options){0});
        for (size_t i = 0; i < HELD_OUT; i++) {
            r[i] = y[TRAINING + i] - predicted(fit.theta, test, i);
        }
        scores[0][k] = lr_score_residuals(y, fit.residuals, TRAINING).r2;
        scores[1][k] = lr_adjusted_r2(scores[0][k], TRAINING, 3 + k);
        scores[2][k] = lr_score_residuals(y + TRAINING, r, HELD_OUT).r2;
    }
    panel((range){"noise features", 0, MOST_NOISE},
          (range){"R\u00b2", -1, 1});
    for (size_t c = 0; c < 3; c++) {
        marks(c == 1 ? "dashes" : "line", colours[c], names[c]);
        for (size_t k = 0; k <= added; k++) {
            point((double)k, scores[c][k]);
        }
        marks("dots", colours[c], "");
        point((double)added, scores[c][added]);
        reading(names[c], scores[c][added]);
    }
}
