/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 4198197388. */
#include "experiments/support/doubt.h"
#include "support/check.h"

static const char *const problems[] = {"diabetes", "curved", "weighted",
                                       "origin"};

static lr_rows rows_for(size_t k) {
    return all_rows(load_table(k == 0 ? "data/diabetes.csv"
                                      : "tests/reference/greenhouse.csv"));
}

static model_spec method_for(size_t k) {
    static const lr_input inputs[] = {
        {.name = "dose"},
        {.name = "light", .log = true},
        {.name = "tray", .categorical = true}};
    model_spec m = {.target = "growth",
                    .recipe = {inputs, .count = k == 3 ? 2 : 3}};
    m.recipe.degree = k == 3 ? 1 : 2;
    m.recipe.weights = k == 2 ? "plants" : NULL;
    m.options.no_intercept = k == 3;
    if (k == 0) {
        m.target = "progression";
        m.recipe = every_input(rows_for(0).table, m.target);
    }
    return m;
}

static void assert_as_in_r(const double *got, size_t count, size_t k,
                           const char *what) {
    const char *key = text("%s %s", problems[k], what);
    double *expected = reference("tests/reference/inference.json", key, count);
    for (size_t i = 0; i < count; i++) {
        assert_close(got[i], expected[i], 1e-9 * fabs(expected[i]));
    }
}

TEST(errors_tests_and_intervals_agree_with_lm_and_sandwich) {
    for (size_t trial = 0; trial < 20; trial++) {
        size_t k = trial / 5;
        lr_errors kind = (lr_errors)(trial % 5);
        lr_model *model = inferred(method_for(k), rows_for(k), kind);
        const lr_estimate *e = estimates_of(model);
        for (size_t j = k == 3 ? 1 : 0; j <= model->design.count; j++) {
            assert_as_in_r(VECTOR(e[j].value, e[j].error, e[j].t, e[j].p,
                                  e[j].low, e[j].high),
                           6, k, text("%s %zu", lr_errors_name(kind), j));
        }
        size_t n = model->design.count, last_two[] = {n - 1, n};
        lr_f_test test;
        assert_ok(lr_wald_test(&model->fit, &model->covariance, last_two, 2,
                               &test, &why));
        assert_as_in_r(VECTOR(test.f, test.p), 2, k,
                       text("%s last two", lr_errors_name(kind)));
    }
}

TEST(influence_and_intervals_for_rows_agree_with_lm) {
    for (size_t k = 0; k < 4; k++) {
        lr_rows rows = rows_for(k);
        lr_model *model = inferred(method_for(k), rows, LR_CLASSICAL);
        lr_influence f = influence_of(model, rows);
        assert_as_in_r(&model->covariance.sigma, 1, k, "sigma");
        assert_as_in_r(f.leverage, 40, k, "leverage");
        assert_as_in_r(f.standardised, 40, k, "standardised");
        assert_as_in_r(f.cook, 40, k, "cook");
        assert_as_in_r(margin_of(model, rows, LR_CONFIDENCE), 40, k,
                       "confidence");
        assert_as_in_r(margin_of(model, rows, LR_PREDICTION), 40, k,
                       "prediction");
    }
}

TEST(variance_inflation_agrees_with_car) {
    lr_model *model = model_by(method_for(0), rows_for(0));
    double factors[10];
    for (size_t j = 0; j < 10; j++) {
        factors[j] = lr_variance_inflation(&model->fit, j + 1);
    }
    assert_as_in_r(factors, 10, 0, "inflation");
}
