/* Tangled from chapters/10-categories.nw; edit that file. Checksum 3175779467. */
#include "support/formulas.h"
#include <linreg/intervals.h>
#include <string.h>

static lr_model fit_prices(lr_rows rows, size_t count) {
    lr_input inputs[] = {{.name = "ocean_proximity", .categorical = true},
                         {.name = "median_income"}};
    size_t region[] = {0}, income[] = {1}, both[] = {0, 1};
    lr_term terms[] = {{1, region}, {1, income}, {2, both}};
    lr_formula f = {"median_house_value", inputs, terms, 2,
                    .term_count = count};
    lr_model model;
    must(lr_fit_formula(rows, &f, (lr_fit_options){0}, &model, &why));
    must(lr_infer_model(&model, rows, LR_CLASSICAL, &why));
    return model;
}

static void show_codings(void) {
    const char *formulas[][2] = {{"dose + tray", "1 0"},
                                 {"0 + dose + tray", "1 0"},
                                 {"dose + tray + dose:tray", "1 0 01"},
                                 {"tray + dose:tray", "0 01"},
                                 {"dose:tray", "01"}};
    show_row("codings", "Terms\tColumns");
    for (size_t k = 0; k < 5; k++) {
        lr_formula f = written(formulas[k][1], tray_inputs, 2, k == 1);
        lr_design d;
        must(lr_learn_design(tray_rows(seedling_y), &f, &d, &lab, &why));
        const char *all = "";
        for (size_t t = 0; t < d.count; t++) {
            all = text("%s%s`%s`", all, t > 0 ? ", " : "", d.terms[t].name);
        }
        show_row("codings", "`%s`\t%s", formulas[k][0], all);
    }
    show_value("tray_error", "%.1f", sqrt(344.0 / 9 * 5 / 6));
}

static lr_rows training_districts(void) {
    const lr_table *table = load_table("data/california.csv");
    const char **split = lr_find_column(table, "split")->words;
    size_t *list = allocated(lr_new_array(&lab, table->rows, sizeof *list));
    lr_rows rows = {table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        list[rows.count] = i;
        rows.count += strcmp(split[i], "test") != 0 ? 1 : 0;
    }
    return rows;
}

/* Each level's number of rows and mean income; and points for the figure. */
static void tally(lr_rows rows, const char **levels, double *count,
                  double *mean) {
    const char **region = lr_find_column(rows.table, "ocean_proximity")->words;
    const double *x = values_of(rows, "median_income");
    const double *y = values_of(rows, "median_house_value");
    for (size_t i = 0; i < rows.count; i++) {
        size_t k = 0;
        while (strcmp(levels[k], region[lr_row(rows, i)]) != 0) {
            k++;
        }
        mean[k] += (x[i] - mean[k]) / ++count[k];
        if (k < 2 && i % 30 == 0) {
            show_point(text("points_%zu", k), "%g %g", x[i], y[i] / 1000);
        }
    }
}

static void show_slopes_test(lr_rows rows, const lr_model *models) {
    lr_score parallel = score_model(&models[1], rows, "median_house_value");
    lr_score separate = score_model(&models[2], rows, "median_house_value");
    lr_f_test test =
        lr_nested_f_test(parallel.rss, 4, separate.rss, rows.count - 10);
    claim(test.p < 1e-3 && separate.r2 - parallel.r2 < 0.005);
    show_value("f", "%.1f", test.f);
    show_value("p", "%.0e", test.p);
    show_value("r2_parallel", "%.3f", parallel.r2);
    show_value("r2_separate", "%.3f", separate.r2);
}

/* The coefficients are the intercept, four levels, income and four products. */
int main(void) {
    show_codings();
    lr_rows rows = training_districts();
    lr_model models[3];
    lr_estimate e[3][10];
    for (size_t k = 0; k < 3; k++) {
        models[k] = fit_prices(rows, k + 1);
        must(lr_test_coefficients(&models[k], 0.95, e[k], &why));
    }
    const char **levels = models[0].design.inputs[0].levels;
    double count[5] = {0}, income[5] = {0};
    tally(rows, levels, count, income);
    show_row("table", "Region\tDistricts\tDifference\tAt the same income\t"
                      "Its own slope");
    show_row("table", "`%s`\t%.0f\t0\t0\t%.1f", levels[0], count[0],
             e[2][5].value / 1000);
    for (size_t k = 1; k < 5; k++) {
        show_row("table", "`%s`\t%.0f\t%.1f (%.1f)\t%.1f (%.1f)\t%.1f",
                 levels[k], count[k], e[0][k].value / 1000,
                 e[0][k].error / 1000, e[1][k].value / 1000,
                 e[1][k].error / 1000,
                 (e[2][5].value + e[2][5 + k].value) / 1000);
    }
    const double *a = models[1].theta, *b = models[2].theta;
    for (int x = 0; x <= 10; x += 10) {
        show_point("lines", "%d %g %g %g %g", x, (a[0] + a[5] * x) / 1000,
                   (a[0] + a[1] + a[5] * x) / 1000, (b[0] + b[5] * x) / 1000,
                   (b[0] + b[1] + (b[5] + b[6]) * x) / 1000);
    }
    double bias = a[5] * (income[1] - income[0]);
    claim(fabs(e[0][1].value - a[1] - bias) < 1e-3 && bias < 0 && a[1] < 0);
    claim(e[2][6].high < 0 && e[2][9].low > 0 && count[2] < 6);
    show_value("rows", "%zu,%03zu", rows.count / 1000, rows.count % 1000);
    show_value("raw", "%.0f", -e[0][1].value / 1000);
    show_value("adjusted", "%.0f", -a[1] / 1000);
    show_value("poorer", "%.2f", income[0] - income[1]);
    show_value("slope", "%.1f", a[5] / 1000);
    show_value("bias", "%.0f", -bias / 1000);
    show_value("islands", "%.0f", count[2]);
    show_slopes_test(rows, models);
    for (size_t k = 0; k < 3; k++) {
        lr_model_free(&models[k]);
    }
    return 0;
}
