/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 2529271737. */
#include "experiments/support/parsed.h"
#include "lib/design/absorbed.h"
#include "support/check.h"
#include <linreg/diagnostics.h>
#include <linreg/random.h>
#include <linreg/report.h>
#include <linreg/store.h>
#include <string.h>

#define FROM_R "tests/reference/absorbing.json"

enum {
    FIRM,
    YEAR,
    STATE,
    TEAM,
    X,
    Z,
    SUM,
    SIZE,
    FUZZY,
    FAR,
    TYPO,
    LONE,
    ONE,
    W,
    EXACT,
    Y,
    COLUMNS
};

/* Each firm has `least` rows or more, and lies in one state. */
static const lr_table *panel(uint64_t seed, size_t least) {
    static const char *const names[] = {
        "firm", "year", "state", "team", "x", "z", "sum", "size",
        "fuzzy", "far", "typo", "lone", "one", "w", "exact", "y"};
    lr_random rng = lr_random_seed(seed);
    size_t levels = LR_FEWEST_ABSORBED, m = levels * least + 30;
    lr_table *t = allocated(lr_new_array(&lab, 1, sizeof *t));
    lr_table_column *c = allocated(lr_new_array(&lab, COLUMNS, sizeof *c));
    *t = (lr_table){m, COLUMNS, .columns = c};
    for (size_t j = 0; j < COLUMNS; j++) {
        c[j] = (lr_table_column){names[j], j < X ? LR_TEXT : LR_NUMBERS,
                                 .values = new_vector(m)};
        c[j].words =
            j < X ? allocated(lr_new_array(&lab, m, sizeof(char *))) : NULL;
    }
    for (size_t i = 0; i < m; i++) {
        size_t g = i < levels * least ? i % levels : lr_below(&rng, levels);
        size_t year = lr_below(&rng, 4), team = lr_below(&rng, 500);
        double x = lr_normal(&rng) + (double)g / 20;
        double z = lr_uniform(&rng);
        double noise = lr_normal(&rng);
        double size = cos((double)(g - g % 2)), exact = 2 * x + sin((double)g);
        size_t codes[] = {g, year, g % 7, team};
        double values[] = {x,
                           z,
                           x + 2 * z,
                           size,
                           size * (1 + 1e-15 * z),
                           1e6 + x,
                           i == 7 ? 1e5 : z,
                           i == 3,
                           7,
                           0.1 + z * z,
                           exact,
                           exact + noise * (1 + z) + (i == 11 ? 30 : 0)};
        for (size_t j = 0; j < COLUMNS; j++) {
            c[j].values[i] = j < X ? (double)NAN : values[j - X];
            if (j < X) {
                c[j].words[i] = text("k%zu", codes[j]);
            }
        }
    }
    return t;
}

static const char *trying;

static void agree(const char *what, double got, double expected, double slack) {
    bool same = isfinite(expected)
                    ? fabs(got - expected) <= 1e-7 * fabs(expected) + slack
                : isnan(expected) ? isnan(got)
                                  : got == expected;
    if (!same) {
        fail_msg("%s, %s: %.12g, and not %.12g", trying, what, got, expected);
    }
}

static void agree_on_f(const char *what, lr_f_test got, lr_f_test expected) {
    agree(what, (double)got.q, (double)expected.q, 0);
    agree(what, (double)got.nu, (double)expected.nu, 0);
    agree(what, got.f, expected.f, 1e-5 * expected.f + 1e-12);
}

static void agree_on_notes(lr_notes got, lr_notes expected) {
    const lr_note *a = got.first, *b = expected.first;
    for (; a != NULL || b != NULL; a = a->next, b = b->next) {
        if (a == NULL || b == NULL || strcmp(a->text, b->text) != 0) {
            fail_msg("%s: %s, and not %s", trying, a ? a->text : "nothing",
                     b ? b->text : "nothing");
            return;
        }
    }
}

static void agree_on_coefficient(lr_coefficient a, lr_coefficient b) {
    agree(text("identity of %s", b.name), a.identified, b.identified, 0);
    agree(b.name, a.estimate.value, b.estimate.value, 1e-9);
    agree(text("error of %s", b.name), a.estimate.error, b.estimate.error,
          1e-12);
    agree(text("VIF of %s", b.name), a.vif, b.vif, 0);
}

/* Predictions, intervals and influence, for every row. */
static lr_matrix measure_rows(const lr_model *model, lr_rows rows) {
    lr_matrix A = new_matrix(rows.count, 6);
    assert_ok(lr_predict(model, rows, A.data, &why));
    assert_ok(lr_interval_margin(model, rows, NULL, LR_CONFIDENCE, 0.9,
                                 lr_column(A, 1), &why));
    if (model->fit.ols != NULL) {
        lr_influence f;
        assert_ok(lr_model_influence(model, rows, &f, &lab, &why));
        const double *all[] = {f.leverage, f.cook, f.studentised,
                               model->fit.residuals};
        for (size_t k = 0; k < 4; k++) {
            memcpy(lr_column(A, k + 2), all[k], rows.count * sizeof(double));
        }
    }
    return A;
}

static void agree_on_rows(const lr_model *a, const lr_model *b, lr_rows rows) {
    lr_matrix A = measure_rows(a, rows), B = measure_rows(b, rows);
    lr_rows one = {rows.table, rows.list + 9, 1};
    lr_model held;
    double y_hat, margin;
    assert_ok(lr_hold_level(a, one, &held, &lab, &why));
    assert_ok(lr_predict(&held, one, &y_hat, &why));
    assert_ok(lr_interval_margin(&held, one, NULL, LR_CONFIDENCE, 0.9, &margin,
                                 &why));
    agree("held fit", y_hat, LR_AT(B, 9, 0), 1e-8);
    agree("held margin", margin, LR_AT(B, 9, 1), 1e-8);
    for (size_t k = 0; k < 6 * rows.count; k++) {
        const char *names[] = {"fit", "margin", "leverage",
                               "Cook", "studentised", "residual"};
        agree(names[k / rows.count], A.data[k], B.data[k], 1e-8);
    }
    size_t places[] = {1, 20};
    for (size_t k = 0; k < 2; k++) {
        if (b->fit.identified[places[k]]) {
            assert_ok(lr_added_variable(a, rows, places[k], A.data,
                                        lr_column(A, 1), &why));
            assert_ok(lr_added_variable(b, rows, places[k], B.data,
                                        lr_column(B, 1), &why));
            assert_all_close(A.data, B.data, rows.count, 1e-6);
        }
    }
}

typedef struct {
    const char *formula;
    size_t least;
    lr_errors errors;
    const char *group, *against;
} scenario;

static void compare_ways(scenario c, uint64_t seed) {
    trying =
        text("%s, %s, seed %d", c.formula, lr_errors_name(c.errors), (int)seed);
    lr_selection chosen = {.formula = c.formula,
                           .against = c.against,
                           .group = c.group,
                           .weights = seed % 2 ? "w" : NULL};
    chosen.baselines = &(const char *){"firm=k21"};
    chosen.baseline_count = seed / 2 % 2;
    const char *tests[] = {"`firm=k3` - `firm=k2`",
                           "`firm=k3` + `firm=k4` - 2 * `firm=k9`"};
    lr_analysis asked = {.errors = c.errors, .tests = tests, .test_count = 2};
    lr_sample s;
    lr_report a, b;
    assert_ok(lr_take_sample(panel(seed, c.least), chosen, &s, &lab, &why));
    assert_ok(lr_fit_and_report(&s, asked, &a, &why));
    s.formula.dummies = true;
    assert_ok(lr_fit_and_report(&s, asked, &b, &why));
    assert_true(a.model.absorbed != NULL && b.model.absorbed == NULL);
    agree("rank", (double)a.model.fit.rank, (double)b.model.fit.rank, 0);
    for (size_t k = 0; k < b.count; k++) {
        agree_on_coefficient(a.terms[k], b.terms[k]);
    }
    for (size_t k = 0; k < 2; k++) {
        agree_on_coefficient(a.tests[k], b.tests[k]);
    }
    for (size_t t = 0; t < s.formula.term_count; t++) {
        agree_on_f(b.anova[t].name, a.anova[t].test, b.anova[t].test);
        agree(b.anova[t].name, a.anova[t].sum_sq, b.anova[t].sum_sq, 1e-12);
    }
    agree_on_f("overall", a.overall, b.overall);
    agree_on_f("against", a.against, b.against);
    agree("R-squared", a.adjusted_r2, b.adjusted_r2, 0);
    agree("AIC", a.criteria.aic, b.criteria.aic, 0);
    agree_on_notes(a.warnings, b.warnings);
    agree_on_notes(a.cautions, b.cautions);
    agree_on_rows(&a.model, &b.model, s.rows);
    lr_report_free(&a);
    lr_report_free(&b);
}

static void compare_all(const scenario *all, size_t count) {
    for (size_t k = 0; k < count; k++) {
        compare_ways(all[k], k);
    }
}

TEST(absorbing_gives_the_results_of_the_dummy_variables) {
    const scenario all[] = {
        {"y ~ x + firm + z", .least = 1, .against = "y ~ x"},
        {"y ~ firm + year * x", .least = 2, .against = "y ~ firm + x"},
        {"y ~ firm", .least = 1},
        {"y ~ 0 + firm + x", .least = 1, .against = "y ~ state"},
        {"y ~ poly(x, 3) + firm + ns(z, 2)", .least = 2},
        {"y ~ far + firm + typo + lone", .least = 2},
        {"exact ~ x + firm", .least = 1}};
    compare_all(all, sizeof all / sizeof *all);
}

TEST(absorbing_finds_the_same_dependent_columns) {
    const scenario all[] = {
        {"y ~ size + firm + x", .least = 1, .against = "y ~ 0 + x"},
        {"y ~ x + z + sum + firm + one", .least = 1},
        {"y ~ 0 + firm + fuzzy + x", .least = 1},
        {"y ~ state + x + firm", .least = 2, .errors = LR_HC1}};
    compare_all(all, sizeof all / sizeof *all);
}

TEST(absorbing_gives_the_same_robust_errors) {
    const scenario all[] = {
        {"y ~ x + firm", 1, .errors = LR_HC1},
        {"y ~ x * z + firm", 3, LR_HC3, .against = "y ~ x"},
        {"y ~ 0 + firm + x", 3, LR_HAC, .against = "y ~ 1"},
        {"y ~ x + z + firm", 2, LR_CLUSTER, "firm", "y ~ firm"},
        {"y ~ x + firm + year", 3, LR_CLUSTER, .group = "year"},
        {"y ~ x + firm", 3, LR_CLUSTER, .group = "team"},
        {"y ~ I(typo * typo / 100) + firm", 3, .errors = LR_HC3}};
    compare_all(all, sizeof all / sizeof *all);
}

TEST(an_absorbed_fit_has_the_values_of_r) {
    const lr_errors kinds[] = {LR_CLASSICAL, LR_HC3, LR_CLUSTER, LR_HAC};
    lr_selection chosen = {.formula = "y ~ x + firm + year",
                           .weights = "w",
                           .group = "team",
                           .categorical = "team"};
    lr_sample s;
    assert_ok(lr_take_sample(load_table("tests/reference/panel.csv"), chosen,
                             &s, &lab, &why));
    for (size_t k = 0; k < 4; k++) {
        lr_analysis asked = {.errors = kinds[k],
                             .unclustered = true,
                             .has_lags = true,
                             .lags = 3};
        lr_report r;
        assert_ok(lr_fit_and_report(&s, asked, &r, &why));
        assert_non_null(r.model.absorbed);
        trying = lr_errors_name(kinds[k]);
        double *errors = reference(FROM_R, text("errors %s", trying), r.count);
        double *f = reference(FROM_R, text("F %s", trying), 3);
        for (size_t j = 0; j < r.count; j++) {
            agree(r.terms[j].name, r.terms[j].estimate.error, errors[j], 0);
        }
        for (size_t t = 0; t < 3; t++) {
            agree(r.anova[t].name, r.anova[t].test.f, f[t], 0);
        }
        size_t m = s.rows.count;
        lr_matrix A = measure_rows(&r.model, s.rows);
        assert_all_close(r.model.theta,
                         reference(FROM_R, "coefficients", r.count), r.count,
                         1e-12);
        assert_close(r.criteria.aic, *reference(FROM_R, "aic", 1), 1e-10);
        assert_all_close(lr_column(A, 2), reference(FROM_R, "leverage", m), m,
                         1e-12);
        assert_all_close(lr_column(A, 3), reference(FROM_R, "cook", m), m,
                         1e-12);
        lr_report_free(&r);
    }
}

TEST(absorbing_keeps_the_last_digits_of_an_ill_conditioned_fit) {
    const char *formulas[] = {"y ~ far + I(far + z / 1e3) + firm",
                              "y ~ firm + poly(far, 5)"};
    for (size_t k = 0; k < 2; k++) {
        lr_sample s = sample_for(panel(k, 2), formulas[k]);
        const lr_model *a = model_for(s);
        s.formula.dummies = true;
        const lr_model *b = model_for(s);
        for (size_t j = 0; j <= b->design.count; j++) {
            assert_close(a->theta[j] / b->theta[j], 1, 1e-13);
        }
    }
}

TEST(absorbing_gives_the_same_held_out_score) {
    lr_sample s = sample_for(panel(5, 2), "y ~ x + firm");
    for (size_t k = 0; k < 4; k += 3) {
        lr_folds folds;
        lr_validation v[2];
        assert_ok(lr_k_fold(s.rows, NULL, k, 1, &folds, &lab, &why));
        for (size_t way = 0; way < 2; way++) {
            s.formula.dummies = way == 1;
            assert_ok(lr_cross_validate(s.rows,
                                        (lr_method){.formula = s.formula},
                                        folds, &v[way], &lab, &why));
        }
        assert_int_equal(v[0].scored, v[1].scored);
        assert_close(v[0].scores[0].mse, v[1].scores[0].mse, 1e-10);
    }
}

TEST(a_saved_model_keeps_the_diagonal_and_predicts_bit_for_bit) {
    const char *formulas[] = {"y ~ x + firm + z", "y ~ 0 + firm + size",
                              "y ~ firm + poly(x, 2)"};
    for (size_t k = 0; k < 3; k++) {
        lr_sample s = sample_for(panel(k, 2), formulas[k]);
        lr_model *model = model_for(s), copy;
        assert_ok(
            lr_infer_model(model, s.rows, k < 2 ? LR_CLASSICAL : LR_HC3, &why));
        FILE *file = tmpfile();
        assert_non_null(file);
        assert_ok(lr_write_model(model, file, &why));
        assert_int_equal(fseek(file, 0, SEEK_SET), 0);
        assert_ok(lr_read_model(file, &copy, &why));
        fclose(file);
        assert_true(copy.covariance.root.cols <= 3);
        assert_memory_equal(measure_rows(&copy, s.rows).data,
                            measure_rows(model, s.rows).data,
                            2 * s.rows.count * sizeof(double));
        lr_model_free(&copy);
    }
}

TEST(too_many_dummy_variables_are_refused_by_their_cause) {
    const lr_table *t = panel(1, 3);
    lr_design d = model_for(sample_for(t, "y ~ x + firm"))->design;
    assert_ok(lr_check_effort(&d, 1000000000, false, &why));
    d.absorbed.count = 0;
    assert_fails(lr_check_effort(&d, 1000000000, false, &why), "a penalty");
    d = model_for(sample_for(t, "y ~ x + firm + firm:lone"))->design;
    assert_fails(lr_check_effort(&d, 10000000, true, &why), "interaction");
    assert_ok(lr_check_effort(&d, 10000000, false, &why));
}

TEST(what_needs_the_dummy_variables_makes_them_or_is_refused) {
    const lr_table *t = panel(1, 3);
    assert_null(model_for(sample_for(t, "y ~ x + firm + firm:lone"))->absorbed);
    assert_null(model_for(sample_for(t, "y ~ 0 + year + firm"))->absorbed);
    lr_sample s = sample_for(t, "y ~ x + firm");
    assert_fails(lr_infer_model(model_for(s), s.rows, LR_BOOTSTRAP, &why),
                 "dummy variables");
}
