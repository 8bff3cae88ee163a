/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1742591717. */
#include "support/folds.h"
#include "support/penalties.h"
#include <linreg/moments.h>

/* For the diagram: 0 is unused, 1 is fitted and 2 is held out. */
static void show_rounds(size_t panel, lr_folds folds) {
    for (size_t f = folds.forward ? 1 : 0, line = 0; f < folds.count; f++) {
        for (size_t i = 0; i < 12; i++) {
            int part = folds.fold[i] > f && folds.forward ? 0 : 1;
            show_point("rounds", "%zu %zu %zu %d", panel, line, i,
                       folds.fold[i] == f ? 2 : part);
        }
        line++;
    }
}

static void show_splits(void) {
    lr_matrix A = new_matrix(12, 2);
    for (size_t i = 0; i < 12; i++) {
        LR_AT(A, i, 0) = (double)i;
        LR_AT(A, i, 1) = floor((double)i / 3);
    }
    lr_rows rows = all_rows(table_of(A, "tg"));
    lr_folds folds;
    must(lr_hold_out(rows, 3, 2, &folds, &lab, &why));
    show_rounds(1, folds);
    show_rounds(2, dealt(rows, NULL, 4));
    show_rounds(3, dealt(rows, "g", 4));
    must(lr_time_folds(rows, "t", 4, &folds, &lab, &why));
    show_rounds(4, folds);
}

static void show_far_dose(void) {
    lr_rows rows = far_dose();
    model_spec m = plain_method(rows);
    m.options = (lr_fit_options){.penalty = LR_RIDGE, .strength = 1};
    const double *r = model_by(m, rows)->fit.residuals;
    double *x = values_of(rows, "x0"), fixed = 0;
    for (size_t i = 0; i < 9; i++) { /* here f is 9/10 */
        double u2 = pow(x[i] - lr_mean(x, 9), 2) / lr_centred_product(x, x, 9);
        fixed += pow(r[i] / (1 - 1.0 / 9 - 0.9 * u2), 2) / 9;
    }
    double refitted = validated(rows, m, dealt(rows, NULL, 9)).scores[0].mse;
    claim(refitted > 1e10 * fixed);
    show_value("fixed_scale", "%.0f", fixed);
    show_value("refitted", "%.1e", refitted);
}

int main(void) {
    show_splits();
    show_far_dose();
    lr_rows rows = rows_of(seedling_rows().features, seedling_y), training,
            held;
    model_spec m = plain_method(rows);
    lr_folds each = dealt(rows, NULL, 0);
    double e[5];
    for (size_t i = 0; i < 5; i++) {
        must(lr_split(rows, each, i, &training, &held, &lab, &why));
        lr_model *model = model_by(m, training);
        e[i] = seedling_y[i] - predictions(model, held)[0];
        const double *theta = model->theta;
        show_point(text("line_%zu", i), "0 %g\n8 %g", theta[0],
                   theta[0] + 8 * theta[1]);
        show_point(text("error_%zu", i), "%g %g %g", seedling_x[i],
                   seedling_y[i], -e[i]);
    }
    show_value("errors", "(%.2f, %.2f, %.2f, %.2f, %.2f)", e[0], e[1], e[2],
               e[3], e[4]);
    show_value("mse", "%.2f", validated(rows, m, each).scores[0].mse);
    m.recipe.count = 0;
    show_value("baseline", "%.1f", validated(rows, m, each).scores[0].mse);
    return 0;
}
