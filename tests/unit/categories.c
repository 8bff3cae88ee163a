/* Tangled from chapters/10-categories.nw; edit that file. Checksum 2790873177. */
#include "experiments/support/formulas.h"
#include "support/check.h"
#include <linreg/intervals.h>
#include <linreg/line.h>
#include <linreg/solve.h>

static const lr_input category = {.name = "c", .categorical = true};

static double *fit_trays(const char *terms, const double *growth) {
    lr_formula f = written(terms, tray_inputs, 2, false);
    lr_model *model = allocated(lr_new_array(&lab, 1, sizeof *model));
    lr_fit_options plain = {0};
    assert_ok(lr_fit_formula(tray_rows(growth), &f, plain, model, &why));
    return model->theta;
}

static lr_matrix with_every_tray(void) {
    lr_matrix X = new_matrix(5, 4);
    for (size_t i = 0; i < 5; i++) {
        LR_AT(X, i, 0) = LR_AT(X, i, 1 + i % 2) = 1;
        LR_AT(X, i, 3) = seedling_x[i];
    }
    return X;
}

static lr_matrix without_column(lr_matrix X, size_t gone) {
    lr_matrix rest = new_matrix(X.rows, X.cols - 1);
    for (size_t j = 0; j < rest.cols; j++) {
        lr_copy(lr_block(X, 0, j < gone ? j : j + 1, X.rows, 1),
                lr_block(rest, 0, j, X.rows, 1));
    }
    return rest;
}

static lr_status solve(lr_matrix X, double *theta) {
    lr_matrix R = new_matrix(X.cols, X.cols);
    return lr_solve_cholesky(X, seedling_y, theta, R, &why);
}

TEST(a_category_alone_fits_the_mean_of_each_level) {
    double *theta = fit_trays("0", seedling_y);
    assert_all_close(theta, VECTOR(25.0 / 3, 5.0 / 3), 2, 1e-13);
}

TEST(the_error_of_a_difference_of_means_is_as_by_hand) {
    lr_recipe recipe = {.inputs = tray_inputs, .count = 1};
    lr_model *model = modelled(tray_rows(seedling_y), "growth", recipe);
    lr_estimate e[2];
    assert_ok(lr_infer_model(model, tray_rows(seedling_y), LR_CLASSICAL, &why));
    assert_ok(lr_test_coefficients(model, 0.95, e, &why));
    assert_close(e[1].error, sqrt(344.0 / 9 * 5 / 6), 1e-13);
}

TEST(the_trays_have_parallel_lines_as_by_hand) {
    double *theta = fit_trays("1 0", seedling_y);
    assert_all_close(theta, VECTOR(1.0 / 3, 2, 5.0 / 3), 3, 1e-13);
}

TEST(every_baseline_gives_one_fit_and_none_gives_a_singular_matrix) {
    lr_matrix X = with_every_tray();
    double theta[4], r[] = {-4.0 / 3, 0, 8.0 / 3, 0, -4.0 / 3};
    double Xc[5];
    lr_times(X, VECTOR(-1, 1, 1, 0), Xc);
    assert_close(lr_norm(Xc, 5), 0, 0);
    for (size_t j = 0; j < 3; j++) {
        lr_matrix rest = without_column(X, j);
        assert_ok(solve(rest, theta));
        assert_all_close(residuals(rest, seedling_y, theta), r, 5, 1e-12);
    }
}

TEST(an_interaction_fits_each_tray_its_own_line) {
    double *theta = fit_trays("1 0 01", VECTOR(1, 6, 11, 18, 13));
    assert_all_close(theta, VECTOR(1.0 / 3, 2, -1.0 / 3, 1), 4, 1e-12);
}

/* Sxz / Sxx is 5/26, and the average has a standard deviation of 0.003. */
TEST(an_omitted_variable_biases_the_slope_by_its_own_slope_on_x) {
    lr_random rng = lr_random_seed(34);
    double z[] = {0, 0, 1, 1, 1}, y[5], mean = 0;
    for (int trial = 0; trial < 4000; trial++) {
        for (size_t i = 0; i < 5; i++) {
            y[i] = 3 + 0.5 * seedling_x[i] + 5.2 * z[i] + lr_normal(&rng);
        }
        lr_line line;
        assert_ok(lr_fit_line(seedling_x, y, 5, &line, &why));
        mean += line.slope / 4000;
    }
    assert_close(mean, 0.5 + 5.2 * 5 / 26, 0.012);
}

/* Level 1 has the mean 2, and level 2 has the mean 7. */
TEST(an_unseen_level_is_nan_unless_every_level_has_a_column) {
    lr_table *t = table_of(MATRIX(5, 2, 1, 1, 1, 3, 2, 7, 3, 0, NAN, 0), "cy");
    lr_recipe recipe = {.inputs = &category, .count = 1};
    lr_rows training = {t, NULL, 3};
    double *y_hat = predictions(modelled(training, "y", recipe), all_rows(t));
    assert_all_close(y_hat, VECTOR(2, 2, 7), 3, 1e-14);
    assert_true(isnan(y_hat[3]) && isnan(y_hat[4]));
    lr_rows one_level = {t, NULL, 2};
    y_hat = predictions(modelled(one_level, "y", recipe), all_rows(t));
    assert_true(y_hat[0] == 2 && isnan(y_hat[2]) && isnan(y_hat[4]));
    recipe.every_level = true;
    y_hat = predictions(modelled(training, "y", recipe), all_rows(t));
    assert_all_close(y_hat, VECTOR(2, 2, 7, 4.5), 4, 1e-14);
    assert_true(isnan(y_hat[4]));
}

/* Row i has the target i. The first `training` rows are fitted. */
static double *predict_levels(const char **words, size_t training, size_t m) {
    lr_table *t = table_of(new_matrix(m, 2), "cy");
    t->columns[0].words = words;
    for (size_t i = 0; i < m; i++) {
        t->columns[1].values[i] = (double)i;
    }
    lr_recipe recipe = {.inputs = &category, .count = 1};
    lr_rows rows = {t, NULL, training};
    return predictions(modelled(rows, "y", recipe), all_rows(t));
}

TEST(one_number_is_one_level_however_it_is_spelt) {
    const char *same[] = {"5.0", "5", "2.5", "2.50", "100000", "-0", "-5",
                          "+5", "2,5", "1e+05", "0.00", "-5.0"};
    assert_all_close(predict_levels(same, 7, 12),
                     VECTOR(0.5, 0.5, 2.5, 2.5, 4, 5, 6, 0.5, 2.5, 4, 5, 6), 12,
                     1e-13);
    const char *labels[] = {"1", "01", "1,000", "1E0", "10",
                            "12345678901234567", "12345678901234568"};
    const char *sections[] = {"1.1", "1.10", "1.2", "1.20"};
    const double own[] = {0, 1, 2, 3, 4, 5, 6};
    assert_all_close(predict_levels(labels, 7, 7), own, 7, 1e-13);
    assert_all_close(predict_levels(sections, 4, 4), own, 4, 1e-13);
    assert_true(isnan(predict_levels(sections, 1, 2)[1]));
}

/* These are the columns of R's model.matrix. */
TEST(categories_in_products_are_coded_as_r_codes_them) {
    lr_rows rows = crossed_rows();
    assert_string_equal(columns_of(rows, crossed_formula("01 0 1 3", false)),
                        "a=1,b=1,b=2,log(x),a=1 b=1,a=1 b=2");
    assert_string_equal(columns_of(rows, crossed_formula("0 10", false)),
                        "a=1,a=0 b=1,a=1 b=1,a=0 b=2,a=1 b=2");
    assert_string_equal(columns_of(rows, crossed_formula("02", false)),
                        "a=0 x,a=1 x");
    assert_string_equal(columns_of(rows, crossed_formula("2 0 1 02", true)),
                        "x,a=0,a=1,b=1,b=2,a=1 x");
    assert_string_equal(columns_of(rows, crossed_formula("01 02", false)),
                        "a=0 b=0,a=1 b=0,a=0 b=1,a=1 b=1,a=0 b=2,a=1 b=2,"
                        "a=0 x,a=1 x");
    lr_formula twice = crossed_formula("00", false);
    lr_design d;
    assert_fails(lr_learn_design(rows, &twice, &d, &lab, &why), "twice");
}
