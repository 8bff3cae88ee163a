/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 2066230989. */
#include "support/shapes.h"

static void show_forms(void) {
    const char *const names[] = {"$x$", "$x + 10$", "$10x$",
                                 "min--max", "centred", "standardised"};
    show_row("scalings", "Feature\t$\\kappa$\tBound\tPredicted\tRun");
    for (size_t k = 0; k < 6; k++) {
        walker w = seedlings_in_form(k);
        lr_bowl bowl = bowl_of(w.X, w.y);
        double rate = 1 / bowl.lambda[0], kappa = kappa_of(bowl);
        double predicted = lr_predict_steps(bowl, bowl.gap, rate, 1e-6);
        size_t steps = steps_to_a_millionth(w, step, rate);
        claim(predicted == (double)steps);
        show_row("scalings", "%s\t%.1f\t%.0f\t%.0f\t%zu", names[k], kappa,
                 ceil(kappa / 2 * log(1e6)), predicted, steps);
        show_value(text("steps_%zu", k), "%zu", steps);
        if (k == 0 || k == 5) {
            const double costs[] = {1.5, 2, 4, 8, 16, 32, 64, 128};
            show_contours(text("bowl_%zu", k), w.X, w.y, costs, 8);
            w = seedlings_in_form(k);
            w.theta[0] = w.best[0] - 4;
            w.theta[1] = w.best[1] - 2;
            for (size_t t = 0; t <= 400; t++, step(&w, rate)) {
                show_vector(text("path_%zu", k), w.theta[0], w.theta + 1, 1);
            }
        }
    }
    show_value("standard_slope", "%.3f", seedlings_in_form(5).best[1]);
}

static void show_components(void) {
    lr_bowl bowl = bowl_of(seedling_design(), seedling_y);
    double factor = pow(1 - 1 / kappa_of(bowl), 2);
    show_value("limit", "%.4f", 2 / bowl.lambda[0]);
    show_value("factor_0.09", "%.3f", 1 - 0.09 * bowl.lambda[0]);
    show_value("slow_gap", "%.5f", bowl.gap[1]);
    show_value("slow_factor", "%.6f", factor);
    double steps = log(50.9e-6 / bowl.gap[1]) / log(factor);
    show_value("slow_steps", "%.1f", steps);
    for (int t = 0; t <= 80; t++) {
        double first[] = {bowl.gap[0], 0}, second[] = {0, bowl.gap[1]};
        show_point("components", "%d %g %g %g %g", t,
                   lr_remaining(bowl, first, 0.01, t),
                   lr_remaining(bowl, second, 0.01, t),
                   lr_remaining(bowl, first, 0.09, t),
                   lr_remaining(bowl, second, 0.09, t));
    }
}

static void show_patients(void) {
    dataset d = load_diabetes();
    walker w = start_standardised(d);
    lr_bowl bowl = bowl_of(w.X, w.y);
    double limit = 2 / bowl.lambda[0];
    show_value("diabetes_gap", "%.0f", gap(&w));
    show_value("diabetes_lambda", "%.3f", bowl.lambda[0]);
    show_value("diabetes_limit", "%.3f", limit);
    show_value("diabetes_mse_lambda", "%.3f", 2 * bowl.lambda[0]);
    show_value("diabetes_mse_limit", "%.4f", limit / 2);
    show_value("diabetes_kappa", "%.0f", kappa_of(bowl));
    for (int tenths = 9; tenths <= 11; tenths += 2) {
        w.theta = new_vector(11);
        for (int t = 0; t < 200; t++) {
            step(&w, limit * tenths / 10);
        }
        show_value(text("diabetes_gap_%g", tenths / 10.0), "%.2g", gap(&w));
    }
    show_value("forgot_rmse", "%.0f", score_on(d, w.best).rmse);
    w = start(scaled(with_ones(d.features), LR_STANDARDISE, NULL), d.y);
    w.theta = w.best;
    show_value("no_ones_rmse", "%.1f", sqrt(2 * cost(&w)));
}

int main(void) {
    show_forms();
    show_components();
    show_patients();
    return 0;
}
