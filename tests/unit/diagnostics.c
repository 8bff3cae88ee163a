/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 1555074977. */
#include "experiments/support/doubt.h"
#include "experiments/support/parsed.h"
#include "support/check.h"
#include <linreg/diagnostics.h>
#include <stdlib.h>

#define FROM_R "tests/reference/diagnostics.json"

static const char *words_of(const char *name, const char *key) {
    return reference_text(FROM_R, text("%s %s", name, key));
}

static void agrees(const double *got, const double *expected, size_t count) {
    for (size_t k = 0; k < count; k++) {
        assert_close(got[k], expected[k], 1e-8 * fabs(expected[k]));
    }
}

static int ascending(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static lr_sample weighted_sample(const lr_table *table, const char *formula,
                                 const char *weights) {
    lr_sample s;
    lr_selection selection = {.formula = formula, .weights = weights};
    assert_ok(lr_take_sample(table, selection, &s, &lab, &why));
    return s;
}

static void agrees_with_r(const char *name, size_t independent) {
    const char *weights = words_of(name, "weights");
    lr_sample s =
        weighted_sample(load_table(text("data/%s", words_of(name, "file"))),
                        words_of(name, "formula"), *weights ? weights : NULL);
    lr_model *model = model_for(s);
    lr_influence f = influence_of(model, s.rows);
    double *x = new_vector(s.rows.count), *y = new_vector(s.rows.count);
    assert_ok(lr_added_variable(model, s.rows, 1, x, y, &why));
    const double *got[] = {f.leverage, f.standardised, f.cook, f.studentised,
                           x, y};
    double *rows = reference(FROM_R, text("%s rows", name), 48);
    for (size_t k = 0; k < 6; k++) {
        agrees(got[k], rows + 8 * k, 8);
    }
    lr_outlier o = lr_outlier_test(&model->fit, &f);
    agrees(VECTOR(o.t, o.p, o.p_bonferroni),
           reference(FROM_R, text("%s outlier", name), 3), 3);
    size_t n = model->design.count;
    double *vif = new_vector(n + 1);
    assert_ok(lr_model_inflation(model, vif, &why));
    qsort(vif + 1, n, sizeof *vif, ascending);
    agrees(vif + 1, reference(FROM_R, text("%s vif", name), independent),
           independent);
    assert_true(isnan(vif[0]));
    assert_true(independent == n || isinf(vif[independent + 1]));
}

TEST(the_diagnostics_of_models_agree_with_r) {
    agrees_with_r("plain", 3);
    agrees_with_r("origin", 3);
    agrees_with_r("powers", 4);
    agrees_with_r("dependent", 2);
    agrees_with_r("balanced", 12);
    agrees_with_r("slopes", 6);
    agrees_with_r("empty", 4);
}

TEST(the_stack_loss_has_its_known_diagnostics_by_every_solver) {
    lr_sample s = sample_for(load_table("data/stackloss.csv"), "loss ~ .");
    for (lr_solver solver = LR_AUTO; solver <= LR_GD; solver++) {
        lr_model model;
        lr_fit_options o = {.solver = solver};
        double vif[4];
        assert_ok(lr_fit_formula(s.rows, &s.formula, o, &model, &why));
        assert_ok(lr_model_inflation(&model, vif, &why));
        assert_all_close(vif + 1, VECTOR(2.90648, 2.57263, 1.33359), 3, 1e-5);
        lr_influence f = influence_of(&model, s.rows);
        assert_close(f.studentised[20], -3.33049, 1e-5);
        assert_close(f.cook[20], 0.692, 1e-3);
        assert_int_equal(lr_outlier_test(&model.fit, &f).row, 20);
        lr_model_free(&model);
    }
}

/* x, z, a code g, a weight w and y, with the faults that the seed chooses: a
 * column far from zero, a near copy, a wild feature, and levels of one row. */
static lr_table *awkward_table(lr_random *rng, size_t m) {
    lr_matrix A = random_matrix(rng, m, 5);
    size_t faults = lr_below(rng, 32);
    for (size_t i = 0; i < m; i++) {
        LR_AT(A, i, 1) += faults & 1 ? 1e4 * LR_AT(A, i, 0) : 0;
        LR_AT(A, i, 0) += faults & 2 ? 1e9 : 0;
        LR_AT(A, i, 2) = faults & 4 && i < 3 ? (double)i : (double)(3 + i % 3);
        LR_AT(A, i, 3) = exp(LR_AT(A, i, 3));
    }
    LR_AT(A, 5, 1) *= faults & 8 ? pow(10, 20 * lr_uniform(rng)) : 1;
    LR_AT(A, m - 1, 4) += faults & 16 ? 50 : 0;
    return table_of(A, "xzgwy");
}

TEST(the_search_finds_the_rows_that_the_long_way_does) {
    const char *formulas[] = {"y ~ x + z + factor(g)", "y ~ z * factor(g)",
                              "y ~ 0 + z + factor(g)", "y ~ 1", "y ~ x + z"};
    lr_random rng = lr_random_seed(122);
    size_t total = 0;
    for (size_t trial = 0; trial < 150; trial++) {
        size_t m = trial % 13 == 0 ? 600 : 8 + trial % 17, above = 0;
        lr_sample s = weighted_sample(awkward_table(&rng, m),
                                      formulas[trial % 5], trial % 2 ? "w" : 0);
        lr_model *model = model_for(s);
        double threshold = trial % 3 ? 1 : 1e-3;
        double *cook = influence_of(model, s.rows).cook;
        lr_influential l;
        assert_ok(
            lr_find_influential(model, s.rows, threshold, &l, &lab, &why));
        for (size_t i = 0; i < m; i++) {
            above += cook[i] > threshold ? 1 : 0;
        }
        assert_int_equal(l.count, above);
        for (size_t k = 0; k < l.count; k++) {
            /* On the worst tables, rounding leaves about six digits. */
            assert_close(l.rows[k].cook / cook[l.rows[k].row], 1, 1e-4);
        }
        for (size_t k = 1; k < l.count; k++) { /* ties keep the rows' order */
            lr_influential_row a = l.rows[k - 1], b = l.rows[k];
            bool tied = fabs(a.cook / b.cook - 1) <= 1e-9;
            assert_true(tied ? a.row < b.row : a.cook > b.cook);
        }
        total += above;
    }
    assert_true(total > 500);
}

TEST(what_has_no_diagnostics_is_refused_by_its_cause) {
    const lr_table *table = load_table("data/stackloss.csv");
    lr_sample s = sample_for(table, "loss ~ acid + I(2 * acid)");
    lr_model *model = model_for(s), ridge;
    lr_influential l;
    double x[21], y[21];
    assert_fails(lr_added_variable(model, s.rows, 1, x, y, &why), "depends");
    assert_fails(lr_added_variable(model, s.rows, 3, x, y, &why), "no slope");
    lr_rows few = {table, NULL, 20};
    assert_fails(lr_find_influential(model, few, 1, &l, &lab, &why),
                 "own rows");
    lr_fit_options o = {.penalty = LR_RIDGE, .strength = 1};
    assert_ok(lr_fit_formula(s.rows, &s.formula, o, &ridge, &why));
    assert_fails(lr_model_inflation(&ridge, x, &why), "no penalty");
    lr_model_free(&ridge);
}
