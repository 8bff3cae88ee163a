/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 2553769661. */
#include "../support/folds.h"
#include "../support/penalties.h"
#include "../support/rivals.h"

/* The ten columns that are most correlated with the target in these rows. */
static lr_recipe best_ten(lr_rows rows) {
    lr_input *ten = allocated(lr_new_array(&lab, 10, sizeof *ten));
    double fit[2000], x[60], *y = values_of(rows, "y");
    for (size_t j = 0; j < 2000; j++) {
        for (size_t i = 0; i < rows.count; i++) {
            x[i] = rows.table->columns[j].values[lr_row(rows, i)];
        }
        fit[j] = squared_correlation(x, y, rows.count);
    }
    for (size_t k = 0; k < 10; k++) {
        size_t best = 0;
        for (size_t j = 0; j < 2000; j++) {
            best = fit[j] > fit[best] ? j : best;
        }
        ten[k].name = rows.table->columns[best].name;
        fit[best] = -1;
    }
    return (lr_recipe){.inputs = ten, .count = 10};
}

static double select_and_score(lr_rows rows, bool leaky, const char *key) {
    lr_folds folds = dealt(rows, NULL, 5);
    double *y = values_of(rows, "y"), y_hat[60] = {0};
    for (size_t f = 0; f < 5; f++) {
        lr_rows training, held;
        must(lr_split(rows, folds, f, &training, &held, &lab, &why));
        lr_recipe recipe = best_ten(leaky ? rows : training);
        double *some = predictions(modelled(training, "y", recipe), held);
        for (size_t i = 0; i < held.count; i++) {
            y_hat[lr_row(held, i)] = some[i];
        }
    }
    for (size_t i = 0; i < 60 && key != NULL; i++) {
        show_point(key, "%g %g", y_hat[i], y[i]);
    }
    return r2_of(y, y_hat, 60);
}

/* The features have been standardised already, with every row's help. */
static double scaled_beforehand(lr_rows rows, lr_recipe recipe,
                                lr_folds folds) {
    double rss = 0, *y = values_of(rows, "y");
    for (size_t f = 0; f < 5; f++) {
        lr_rows training, held;
        must(lr_split(rows, folds, f, &training, &held, &lab, &why));
        dataset d = prepared(training, "y", recipe), c = centred(d, LR_CENTRE);
        double *w = ridge(c.features, c.y, 10), theta[11];
        theta[0] = lr_mean(residuals(d.features, d.y, w), training.count);
        lr_copy((lr_matrix){w, 10, 1, 10}, (lr_matrix){theta + 1, 10, 1, 10});
        rss += score_on(prepared(held, "y", recipe), theta).rss;
    }
    return 1 - rss / lr_centred_product(y, y, rows.count);
}

static void show_scaling(void) {
    dataset all = load_diabetes();
    lr_rows everyone = rows_of(all.features, all.y), rest, forty;
    model_spec m = plain_method(everyone);
    double outside = 0, inside = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        lr_folds folds;
        must(lr_hold_out(everyone, 40, seed, &folds, &lab, &why));
        must(lr_split(everyone, folds, 1, &rest, &forty, &lab, &why));
        dataset d = prepared(forty, "y", m.recipe);
        forty = rows_of(scaled(d.features, LR_STANDARDISE, NULL), d.y);
        folds = dealt(forty, NULL, 5);
        m.options = (lr_fit_options){.penalty = LR_RIDGE, .strength = 10};
        inside += validated(forty, m, folds).scores[0].r2 / 100;
        outside += scaled_beforehand(forty, m.recipe, folds) / 100;
    }
    claim(fabs(outside - inside) < 0.02);
    show_row("table", "Standardising\t%.3f\t%.3f", outside, inside);
}

int main(void) {
    lr_random rng = lr_random_seed(72);
    double leaky = 0, honest = 0;
    for (int trial = 0; trial < 100; trial++) {
        lr_matrix F = random_matrix(&rng, 60, 2000);
        lr_rows rows = rows_of(F, random_vector(&rng, 60));
        double a = select_and_score(rows, true, trial ? NULL : "leaky");
        double b = select_and_score(rows, false, trial ? NULL : "honest");
        if (trial == 0) {
            claim(a > 0.4 && b < 0);
            show_value("one_leaky", "%.2f", a);
            show_value("one_honest", "%.2f", b);
        }
        leaky += a / 100;
        honest += b / 100;
    }
    show_row("table", "Step\tDone before the split\tDone inside each fold");
    show_row("table", "Selecting 10 of 2,000 noise columns\t%.3f\t%.3f", leaky,
             honest);
    show_scaling();
    return 0;
}
