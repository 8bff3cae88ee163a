/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 2651313326. */
#include "../scene.h"
#include <linreg/criteria.h>
#include <linreg/distributions.h>
#include <linreg/inference.h>

#define HALF 100
#define FEATURES 20

static lr_fit fit_half(lr_matrix F, const double *y, size_t half, size_t n) {
    return fit_with(lr_block(F, half * HALF, 0, HALF, n), y + half * HALF,
                    (lr_fit_options){.solver = LR_QR});
}

static double score(lr_matrix F, const double *y, size_t n, bool bic) {
    lr_fit fit = fit_half(F, y, 0, n);
    lr_criteria c = lr_fit_criteria(&fit);
    return bic ? c.bic : c.aic;
}

/* Copies the chosen columns of F into `kept`, and lists their places. */
static size_t select_forward(lr_matrix F, const double *y, bool bic,
                             lr_matrix kept, size_t *places) {
    bool used[FEATURES] = {0};
    double least = score(kept, y, 0, bic);
    for (size_t n = 0; n < FEATURES; n++) {
        lr_matrix next = lr_block(kept, 0, n, F.rows, 1);
        places[n] = FEATURES;
        for (size_t j = 0; j < FEATURES; j++) {
            lr_copy(lr_block(F, 0, j, F.rows, 1), next);
            double value = used[j] ? least : score(kept, y, n + 1, bic);
            places[n] = value < least ? j : places[n];
            least = fmin(least, value);
        }
        if (places[n] == FEATURES) {
            return n;
        }
        used[places[n]] = true;
        lr_copy(lr_block(F, 0, places[n], F.rows, 1), next);
    }
    return FEATURES;
}

FIGURE(selection) {
    bool bic = one_of("select by", "AIC|BIC") == 1;
    lr_random rng = lr_random_seed(1 + presses("New noise"));
    lr_matrix F = normal_columns(&rng, HALF + HALF, FEATURES, 0);
    lr_matrix kept = scratch(F.rows, FEATURES);
    double *y = normals(&rng, F.rows), errors[FEATURES + 1];
    size_t places[FEATURES], n = select_forward(F, y, bic, kept, places);
    double t_star = lr_t_critical(0.05, (double)(HALF - n - 1));

    panel(linear("feature", 0, FEATURES + 1), linear("t statistic", -4, 4));
    marks(DASHES, GREY, "p = 0.05");
    draw_level(t_star);
    draw_level(-t_star);
    reading("kept", (double)n);
    for (size_t half = 0; half < 2; half++) {
        lr_fit fit = fit_half(kept, y, half, n);
        lr_matrix rows = lr_block(kept, half * HALF, 0, HALF, n);
        insist(lr_standard_errors(&fit, rows, LR_CLASSICAL, errors, NULL));
        double significant = 0;
        marks(half ? DOTS : BARS, half ? INK : ORANGE,
              half ? "new rows" : "same rows");
        for (size_t k = 1; k <= n; k++) {
            point((double)places[k - 1] + 1, fit.theta[k] / errors[k]);
            significant += fabs(fit.theta[k]) > t_star * errors[k] ? 1 : 0;
        }
        reading(half ? "significant on new rows" : "significant", significant);
    }
}
