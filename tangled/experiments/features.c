/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3454563024. */
#include "support/california.h"
#include "support/shapes.h"

static void show_names(const char *key, dataset d) {
    const char *names = d.names[0];
    for (size_t t = 1; t < d.features.cols; t++) {
        names = text("%s, %s", names, d.names[t]);
    }
    show_value(key, "\342\200\234%s\342\200\235", names);
}

static void show_terms(void) {
    for (size_t degree = 2; degree <= 4; degree++) {
        show_value(text("count_%zu", degree), "%.0f",
                   lr_count_monomials(8, degree, false));
    }
    show_value("count_huge", "%.1e", lr_count_monomials(10, 50, false));
    lr_matrix x = lr_block(seedling_design(), 0, 1, 5, 1);
    lr_table *table = table_of(powers_of(x, 4), "abcy");
    lr_recipe recipe = every_input(table, "y");
    recipe.degree = 2;
    dataset d = prepared(all_rows(table), "y", recipe);
    show_names("names", d);
    recipe.degree = 3;
    recipe.no_powers = true;
    show_names("products", prepared(all_rows(table), "y", recipe));

    lr_fit fit = fitted(powers_of(x, 2), seedling_y, LR_QR);
    show_value("parabola_rss", "%.3f", lr_dot(fit.residuals, fit.residuals, 5));
    for (int k = 0; k <= 80; k++) {
        double at = k / 10.0, *c = fit.theta;
        show_point("parabola", "%g %g", at, c[0] + at * (c[1] + at * c[2]));
    }
}

static double truth(double x) {
    return 14 * x * exp(-x / 3) + 1;
}

/* Doses that fill the range evenly but not exactly, or else at random. */
static lr_rows simulate(lr_random *rng, size_t m, bool even) {
    lr_matrix A = new_matrix(m, 2);
    for (size_t i = 0; i < m; i++) {
        double place = even ? ((double)i + lr_uniform(rng)) / (double)m
                            : lr_uniform(rng);
        LR_AT(A, i, 0) = 10 * place;
        LR_AT(A, i, 1) = truth(10 * place) + lr_normal(rng);
    }
    return all_rows(table_of(A, "xy"));
}

static void show_degrees(void) {
    lr_random rng = lr_random_seed(33);
    lr_rows seen = simulate(&rng, 20, true);
    lr_rows fresh = simulate(&rng, 2000, false);
    lr_matrix grid = new_matrix(701, 1);
    for (size_t i = 0; i <= 700; i++) {
        grid.data[i] = (double)i / 50;
    }
    for (size_t i = 0; i < 20; i++) {
        const lr_table_column *c = seen.table->columns;
        show_point("sample", "%g %g", c[0].values[i], c[1].values[i]);
    }
    double trained = INFINITY, unseen = 0, best = INFINITY;
    size_t best_degree = 0;
    for (size_t degree = 1; degree <= 15; degree++) {
        lr_model *model = modelled(seen, "y", powers_of_x(degree));
        claim(score_model(model, seen, "y").rmse <= trained);
        trained = score_model(model, seen, "y").rmse;
        unseen = score_model(model, fresh, "y").rmse;
        show_point("errors", "%zu %g %g", degree, trained, unseen);
        best_degree = unseen < best ? degree : best_degree;
        best = fmin(best, unseen);
        double *curve = predictions(model, all_rows(table_of(grid, "x")));
        for (size_t i = 0; i <= 700 && (degree <= 5 || degree == 15); i++) {
            show_point(text("curve_%zu", degree), "%g %g %g", grid.data[i],
                       curve[i], truth(grid.data[i]));
        }
        show_value(text("far_%zu", degree), "%.0f", curve[600]);
    }
    claim(trained < 1 && unseen > 3 * best);
    show_value("far_truth", "%.0f", truth(12));
    show_value("best_degree", "%zu", best_degree);
    show_value("best_rmse", "%.2f", best);
    show_value("worst_rmse", "%.1f", unseen);
}

static void show_logarithms(void) {
    lr_rows training = california_rows("fit validation");
    const double *people = training.table->columns[4].values;
    const double *price = training.table->columns[8].values;
    double *y_hat[2];
    for (int logs = 0; logs < 2; logs++) {
        lr_recipe recipe = california_recipe(logs);
        lr_model *model = modelled(training, "price", recipe);
        show_value(logs ? "logs_r2" : "raw_r2", "%.3f",
                   score_model(model, california_rows("test"), "price").r2);
        recipe.inputs += 4;
        recipe.count = 1;
        model = modelled(training, "price", recipe);
        y_hat[logs] = predictions(model, training);
    }
    for (size_t i = 0; i < training.count; i++) {
        size_t row = lr_row(training, i);
        if (i % 20 == 0 || people[row] > 20) {
            show_point("tails", "%g %g %g %g", people[row], price[row],
                       y_hat[0][i], y_hat[1][i]);
        }
    }
}

static void show_relearning(void) {
    lr_rows test = california_rows("test");
    const double *income = test.table->columns[0].values;
    size_t *list = allocated(lr_new_array(&lab, test.count, sizeof *list));
    lr_rows rich = {test.table, list, 0};
    for (size_t i = 0; i < test.count; i++) {
        list[rich.count] = lr_row(test, i);
        rich.count += income[lr_row(test, i)] > 6.16 ? 1 : 0;
    }
    claim(fabs((double)rich.count / (double)test.count - 0.1) < 0.01);
    lr_recipe recipe = california_recipe(true);
    lr_rows training = california_rows("fit validation");
    lr_model *model = modelled(training, "price", recipe);
    show_value("reused_rmse", "%.2f", score_model(model, rich, "price").rmse);
    dataset again = prepared(rich, "price", recipe);
    again.features = scaled(again.features, LR_STANDARDISE, NULL);
    double *theta = start_standardised(california_training(true)).best;
    show_value("relearned_rmse", "%.2f", score_on(again, theta).rmse);
}

static void show_powers(void) {
    lr_matrix years = new_matrix(31, 2);
    for (size_t i = 0; i < 31; i++) {
        LR_AT(years, i, 0) = 1990 + (double)i;
        LR_AT(years, i, 1) = (double)i - 15;
    }
    show_row("years", "Degree\tPowers of $x$\tPowers of $x - 2005$");
    for (size_t degree = 2; degree <= 6; degree++) {
        double cond[2];
        for (size_t k = 0; k < 2; k++) {
            lr_matrix F = powers_of(lr_block(years, 0, k, 31, 1), degree);
            cond[k] = condition_of(scaled(F, LR_STANDARDISE, NULL));
        }
        show_row("years", "%zu\t%.0e\t%.0f", degree, cond[0], cond[1]);
    }
    dataset d = load_nist("filip");
    double *exact = certified("filip", 11);
    double *raw = fitted(powers_of(d.features, 10), d.y, LR_QR).theta;
    lr_rows rows = all_rows(load_table("data/nist/filip.csv"));
    lr_model model;
    lr_fit_options by_qr = {.solver = LR_QR};
    must(lr_fit_model(rows, "y", powers_of_x(10), by_qr, &model, &why));
    show_value("filip_raw", "%.1f", fewest_digits(raw, exact, 11));
    show_value("filip_shifted", "%.1f", fewest_digits(model.theta, exact, 11));
    lr_model_free(&model);
}

int main(void) {
    show_terms();
    show_degrees();
    show_logarithms();
    show_relearning();
    show_powers();
    return 0;
}
