/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 1967584892. */
#include "support/doubt.h"
#include "support/penalties.h"

static double *grown(lr_random *rng, lr_matrix x) {
    double *y = random_vector(rng, x.rows);
    for (size_t i = 0; i < x.rows; i++) {
        y[i] = 1 + 2 * x.data[i] + sqrt(14.0 / 3) * y[i];
    }
    return y;
}

static void show_bundle(lr_random *rng) {
    lr_matrix x = seedling_rows().features;
    double lowest = INFINITY, highest = -INFINITY;
    for (int k = 0; k < 40; k++) {
        double *theta = fitted(x, grown(rng, x), LR_QR).theta;
        show_point("bundle", "0 %g\n8 %g\n", theta[0], theta[0] + 8 * theta[1]);
        lowest = fmin(lowest, theta[1]);
        highest = fmax(highest, theta[1]);
    }
    show_value("lowest", "%.1f", lowest);
    show_value("highest", "%.1f", highest);
}

static void show_bands(const char *key, lr_rows rows) {
    lr_model *model = inferred(plain_method(rows), rows, LR_CLASSICAL);
    lr_matrix x = new_matrix(33, 1);
    for (size_t i = 0; i <= 32; i++) {
        x.data[i] = (double)i / 4;
    }
    lr_rows grid = rows_of(x, x.data);
    double *y_hat = predictions(model, grid);
    double *mean = margin_of(model, grid, LR_CONFIDENCE);
    double *one = margin_of(model, grid, LR_PREDICTION);
    for (size_t i = 0; i <= 32; i++) {
        show_point(text("band_%s", key), "%g %g %g %g", x.data[i], y_hat[i],
                   mean[i], one[i]);
    }
    for (size_t i = 0; i < rows.count; i++) {
        const lr_table_column *c = rows.table->columns;
        show_point(key, "%g %g", c[0].values[i], c[1].values[i]);
    }
    if (rows.count == 5) {
        show_value("mean_half", "%.1f", mean[20]);
        show_value("new_half", "%.1f", one[20]);
    }
}

static void show_slips(void) {
    dataset d = load_diabetes();
    lr_fit clean = fitted(d.features, d.y, LR_QR);
    show_value("inflation", "%.0f", lr_variance_inflation(&clean, 5));
    show_value("worth", "%.0f", 442 / lr_variance_inflation(&clean, 5));
    d.y[9] += 300;
    LR_AT(d.features, 20, 2) *= 10;
    lr_rows rows = rows_of(d.features, d.y);
    lr_model *model = model_by(plain_method(rows), rows);
    lr_influence f = influence_of(model, rows);
    for (size_t i = 0; i < 442; i++) {
        show_point(i == 9 || i == 20 ? "slips" : "patients", "%g %g",
                   f.leverage[i], f.standardised[i]);
    }
    claim(f.cook[9] < 0.2 && f.cook[20] > 1);
    claim(fabs(model->fit.residuals[9]) > 2 * fabs(model->fit.residuals[20]));
    show_value("target_cook", "%.2f", f.cook[9]);
    show_value("feature_cook", "%.0f", f.cook[20]);
    show_value("clean_bmi", "%.1f", clean.theta[3]);
    show_value("spoilt_bmi", "%.1f", model->theta[3]);
}

static void show_confounder(lr_random *rng) {
    lr_matrix F = new_matrix(90, 2);
    double *y = random_vector(rng, 90);
    for (size_t i = 0; i < 90; i++) {
        double light = LR_AT(F, i, 1) = (double)(i % 3);
        LR_AT(F, i, 0) = 0.5 + 2 * light + 3 * lr_uniform(rng);
        y[i] += 4 + 4 * light;
        show_point(text("garden_%zu", i % 3), "%g %g", LR_AT(F, i, 0), y[i]);
    }
    lr_rows rows = rows_of(F, y);
    model_spec m = plain_method(rows);
    const lr_estimate *both = estimates_of(inferred(m, rows, LR_CLASSICAL));
    m.recipe.count = 1;
    const lr_estimate *alone = estimates_of(inferred(m, rows, LR_CLASSICAL));
    claim(both[1].low < 0 && both[1].high > 0 && alone[1].p < 1e-10);
    show_point("alone", "0 %g\n8 %g", alone[0].value,
               alone[0].value + 8 * alone[1].value);
    for (int light = 0; light < 3; light++) {
        double x = 0.5 + 2 * light,
               base = both[0].value + light * both[2].value;
        show_point("within", "%g %g\n%g %g\n", x, base + x * both[1].value,
                   x + 3, base + (x + 3) * both[1].value);
    }
    show_value("confounded", "%.2f", alone[1].value);
    show_value("confounded_p", "%.0e", alone[1].p);
    show_value("controlled_low", "%.2f", both[1].low);
    show_value("controlled_high", "%.2f", both[1].high);
}

int main(void) {
    lr_random rng = lr_random_seed(86);
    lr_rows rows = rows_of(seedling_rows().features, seedling_y);
    model_spec m = plain_method(rows);
    lr_estimate slope = estimates_of(inferred(m, rows, LR_CLASSICAL))[1];
    show_value("error", "%.2f", slope.error);
    show_value("t", "%.2f", slope.t);
    show_value("p", "%.3f", slope.p);
    show_value("low", "%.2f", slope.low);
    show_value("high", "%.2f", slope.high);
    show_value("hc0", "%.2f", estimates_of(inferred(m, rows, LR_HC0))[1].error);
    show_value("parabola_p", "%.3f", lr_nested_f_test(14, 1, 2.0 / 3, 2).p);
    show_bundle(&rng);
    show_bands("five", rows);
    lr_matrix x = new_matrix(100, 1);
    for (size_t i = 0; i < 100; i++) {
        x.data[i] = 1 + 6 * lr_uniform(&rng);
    }
    show_bands("hundred", rows_of(x, grown(&rng, x)));
    show_slips();
    show_confounder(&rng);
    return 0;
}
