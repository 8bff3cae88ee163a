/* Tangled from chapters/19-sensor.nw; edit that file. Checksum 4251224329. */
#include "support/pads.h"
#include "support/shapes.h"

static void show_candidates(lr_rows fit, lr_rows validation) {
    const char *names[] = {"Baseline", "Force", "Force and temperature",
                           "The same, by descent", "Both, to degree two"};
    lr_score trained[5], judged[5];
    show_row("models", "Model\tFit RMSE\tValidation RMSE");
    for (size_t k = 0; k < 5; k++) {
        model_spec m = pad_method(k < 2 ? k : 2); /* with this many features */
        m.options.solver = k == 3 ? LR_GD : LR_QR;
        m.recipe.degree = k == 4 ? 2 : 1;
        const lr_model *model = model_by(m, fit);
        trained[k] = score_model(model, fit, "y");
        judged[k] = score_model(model, validation, "y");
        show_row("models", "%s\t%.4f\t%.4f", names[k], trained[k].rmse,
                 judged[k].rmse);
        const double *F = values_of(fit, "F"), *T = values_of(fit, "T");
        const double *y = values_of(fit, "y"), *r = model->fit.residuals;
        for (size_t i = 0; i < fit.count && (k == 1 || k == 2); i++) {
            show_point(text("readings_%zu", k), "%g %g %g %g", F[i], T[i], y[i],
                       r[i]);
        }
        if (k == 3) {
            show_value("passes", "%zu", model->fit.iterations);
        }
    }
    lr_f_test curved = lr_nested_f_test(trained[2].rss, 3, trained[4].rss, 102);
    claim(judged[2].rmse < 0.8 * judged[1].rmse && curved.p > 0.1);
    claim(fabs(judged[3].rmse - judged[2].rmse) < 1e-9);
    claim(judged[4].rmse > 0.97 * judged[2].rmse);
    show_value("curved_p", "%.2f", curved.p);
}

static double show_run(const char *key, walker w, double rate) {
    for (int t = 0; t <= 60; t++) {
        show_point(key, "%d %g", t, sqrt(2 * cost(&w)));
        step(&w, rate);
    }
    return sqrt(2 * cost(&w));
}

static void show_rates(dataset d) {
    walker raw = start(with_ones(d.features), d.y);
    lr_bowl round = bowl_of(start_standardised(d).X, d.y);
    lr_bowl thin = bowl_of(raw.X, d.y);
    show_value("kappa", "%.2f", kappa_of(round));
    show_value("limit", "%.2f", 2 / round.lambda[0]);
    show_value("raw_kappa", "%.0f", kappa_of(thin));
    show_value("raw_limit", "%.4f", 2 / thin.lambda[0]);
    show_run("rate_good", start_standardised(d), 1);
    show_run("rate_slow", start_standardised(d), 0.1);
    claim(show_run("rate_wild", start_standardised(d), 2.1) > 100);
    claim(show_run("rate_raw", raw, 1 / thin.lambda[0]) < 0.1);
    claim(raw.theta[0] < 0.2 * raw.best[0]);
    show_value("stalled", "%.0f", 100 * raw.theta[0] / raw.best[0]);
}

static void show_terms(const lr_model *plane, lr_rows training) {
    const char *names[] = {"Intercept (V)", "Force (V/N)",
                           "Temperature (V/\302\260C)"};
    const double truth[] = {0.1, 0.06, 0.015};
    const lr_estimate *e = estimates_of(plane);
    show_row("terms", "Term\tEstimate\tStandard error\tFrom\tTo");
    for (size_t j = 0; j < 3; j++) {
        show_row("terms", "%s\t%.4f\t%.4f\t%.4f\t%.4f", names[j], e[j].value,
                 e[j].error, e[j].low, e[j].high);
        claim(e[j].low < truth[j] && truth[j] < e[j].high);
    }
    dataset d = prepared(training, "y", pad_method(2).recipe);
    const double *standard = start_standardised(d).best;
    show_value("standard_force", "%.3f", standard[1]);
    show_value("standard_temperature", "%.3f", standard[2]);
    lr_divide(d.features.data, 1000, training.count);
    show_value("kilonewtons", "%.1f", fitted(d.features, d.y, LR_QR).theta[1]);
    lr_matrix point = new_matrix(1, 2);
    LR_AT(point, 0, 1) = 20;
    lr_rows idle = all_rows(table_of(point, "FT"));
    show_value("at_twenty", "%.3f", predictions(plane, idle)[0]);
    show_value("at_twenty_reach", "%.3f",
               margin_of(plane, idle, LR_CONFIDENCE)[0]);
    show_value("sigma", "%.3f", plane->covariance.sigma);
}

static void show_glitch(lr_rows training) {
    dataset d = prepared(training, "y", pad_method(2).recipe);
    dataset sound = {lr_block(d.features, 1, 0, 143, 2), d.y + 1, NULL};
    lr_fit fits[3];
    fits[0] = fitted(sound.features, sound.y, LR_QR);
    d.y[0] = 5;
    fits[1] = fitted(d.features, d.y, LR_QR);
    fits[2] = huber(d.features, d.y, 0.1);
    const char *names[] = {"Row dropped", "Row kept", "Row kept, Huber's loss"};
    show_row("glitch", "Fit\tV/N\tV/\302\260C\tRMSE (V)\t$\\hat\\sigma$ (V)");
    for (size_t k = 0; k < 3; k++) {
        const double *r = fits[k].residuals, *theta = fits[k].theta;
        double sigma =
            lr_norm(r, fits[k].rows) / sqrt((double)fits[k].rows - 3);
        show_row("glitch", "%s\t%.4f\t%.4f\t%.3f\t%s", names[k], theta[1],
                 theta[2], score_on(sound, theta).rmse,
                 k < 2 ? text("%.3f", sigma) : "none");
    }
    lr_influence f;
    must(lr_find_influence(&fits[1], d.features, &f, &lab, &why));
    show_value("glitch_residual", "%.1f", f.standardised[0]);
    show_value("glitch_next", "%.1f",
               largest_absolute(f.standardised + 1, 143));
}

static void show_verdict(const lr_model *plane, lr_rows test) {
    lr_score score = score_model(plane, test, "y");
    const double *y = values_of(test, "y"), *force = values_of(test, "F");
    double *y_hat = predictions(plane, test), slope = plane->theta[1];
    int misses = 0;
    for (size_t i = 0; i < test.count; i++) {
        show_point("verdict", "%g %g", force[i], (y[i] - y_hat[i]) / slope);
        misses += fabs(y[i] - y_hat[i]) > 2 * slope ? 1 : 0;
    }
    double reach =
        largest_absolute(margin_of(plane, test, LR_PREDICTION), 36) / slope;
    claim(misses > 7 && reach > 2.55 && reach < 2.8);
    show_value("test_rmse", "%.3f", score.rmse);
    show_value("test_r2", "%.3f", score.r2);
    show_value("test_newtons", "%.1f", score.rmse / slope);
    show_value("test_misses", "%d", misses);
    show_value("reach_newtons", "%.1f", reach);
}

static void show_devices(lr_random *rng) {
    const char *names[] = {"Random folds, with an indicator for each pad",
                           "Random folds", "One pad held out at a time",
                           "What new pads really give"};
    double mse[4] = {0};
    for (int batch = 0; batch < 100; batch++) {
        lr_rows rows = read_pads(rng, 0.15);
        model_spec plane = pad_method(2);
        mse[0] +=
            validated(rows, pad_method(3), dealt(rows, NULL, 6)).scores[0].mse;
        mse[1] += validated(rows, plane, dealt(rows, NULL, 6)).scores[0].mse;
        mse[2] += validated(rows, plane, dealt(rows, "p", 0)).scores[0].mse;
        mse[3] +=
            score_model(model_by(plane, rows), read_pads(rng, 0.15), "y").mse;
    }
    claim(mse[1] < 0.9 * mse[3] && fabs(mse[2] / mse[3] - 1) < 0.15);
    show_row("devices", "Study\tRMSE (N)");
    for (size_t k = 0; k < 4; k++) {
        show_row("devices", "%s\t%.1f", names[k], sqrt(mse[k] / 100) / 0.06);
    }
}

int main(void) {
    lr_random rng = lr_random_seed(90);
    lr_rows readings = read_pads(&rng, 0);
    const lr_table_column *c = readings.table->columns;
    show_point("pad", "F,T,y");
    for (size_t i = 0; i < readings.count; i++) {
        show_point("pad", "%.17g,%.17g,%.17g", c[0].values[i], c[1].values[i],
                   c[3].values[i]);
    }
    lr_rows training, fit, validation, test;
    lr_folds folds;
    must(lr_hold_out(readings, 36, 4, &folds, &lab, &why));
    must(lr_split(readings, folds, 1, &training, &test, &lab, &why));
    must(lr_hold_out(training, 36, 2, &folds, &lab, &why));
    must(lr_split(training, folds, 1, &fit, &validation, &lab, &why));
    show_candidates(fit, validation);
    show_rates(prepared(fit, "y", pad_method(2).recipe));
    const lr_model *plane = inferred(pad_method(2), training, LR_CLASSICAL);
    show_terms(plane, training);
    show_glitch(training);
    show_verdict(plane, test);
    show_devices(&rng);
    return 0;
}
