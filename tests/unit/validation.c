/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 456172153. */
#include "experiments/support/folds.h"
#include "experiments/support/penalties.h"
#include "support/check.h"
#include <linreg/moments.h>

static const lr_input messy[] = {
    {.name = "a", .log = true},
    {.name = "c", .categorical = true},
    {.name = "b"}};

static lr_rows messy_rows(size_t m) {
    lr_random rng = lr_random_seed(m);
    lr_matrix A = random_matrix(&rng, m, 5);
    for (size_t i = 0; i < m; i++) {
        LR_AT(A, i, 0) = i % 7 == 3 ? NAN : exp(LR_AT(A, i, 0));
        LR_AT(A, i, 2) = (double)(i % 3);
        LR_AT(A, i, 4) = (double)(i % 5);
    }
    return all_rows(table_of(A, "abcyw"));
}

static model_spec messy_method(lr_penalty penalty) {
    model_spec m = {.target = "y",
                    .recipe = {messy, 3, .degree = 2, .fill = true}};
    m.options.penalty = penalty;
    m.options.strength = penalty == LR_NO_PENALTY ? 0 : 0.01;
    return m;
}

static void overwrite(lr_rows rows) {
    for (size_t j = 0; j < rows.table->count; j++) {
        for (size_t i = 0; i < rows.count; i++) {
            rows.table->columns[j].values[lr_row(rows, i)] = 1e6 + (double)i;
        }
    }
}

static void assert_same_model(const lr_model *a, const lr_model *b) {
    size_t n = a->design.count, bytes = sizeof(double);
    assert_int_equal(b->design.count, n);
    assert_memory_equal(a->theta, b->theta, (n + 1) * bytes);
    assert_memory_equal(a->fit.theta, b->fit.theta, (n + 1) * bytes);
    assert_memory_equal(a->fit.mean, b->fit.mean, n * bytes);
    assert_memory_equal(&a->fit.y_mean, &b->fit.y_mean, bytes);
    for (size_t j = 0; j < a->design.input_count; j++) {
        const lr_learned *p = &a->design.inputs[j], *q = &b->design.inputs[j];
        assert_true(p->median == q->median && p->shift == q->shift);
        assert_int_equal(p->level_count, q->level_count);
    }
}

/* Some have NaNs, a level in one row only, or a row so far out that its
 * leverage is nearly 1; and some methods have weights or no intercept. */
static lr_rows awkward_rows(size_t trial) {
    lr_rows rows = messy_rows(30 + trial);
    for (size_t i = 3; i < rows.count && trial % 4 != 0; i += 7) {
        rows.table->columns[0].values[i] = (double)i;
    }
    rows.table->columns[1].values[1] *= trial % 4 == 2 ? 300 : 1;
    rows.table->columns[2].values[2] += trial % 4 == 3 ? 10 : 0;
    return rows;
}

static model_spec awkward_method(size_t trial) {
    model_spec m = messy_method(LR_NO_PENALTY);
    m.recipe.weights = trial / 4 % 2 == 1 ? "w" : NULL;
    m.options.no_intercept = trial >= 16;
    return m;
}

/* Tall or wide, with tails of three lengths and with much noise or little. Some
 * have a column that only one row varies, or one with three values. */
static lr_rows long_tailed_rows(size_t trial) {
    static const size_t shapes[][2] = {{9, 2}, {20, 30}, {40, 6}, {270, 3}};
    size_t m = shapes[trial % 4][0], n = shapes[trial % 4][1];
    lr_random rng = lr_random_seed(trial);
    lr_matrix F = correlated(&rng, m, n + 1, 0.5);
    double *y = random_vector(&rng, m), tail = (double)(trial % 3) + 0.5;
    for (size_t i = 0; i < m * (n + 1); i++) {
        F.data[i] = exp(tail * F.data[i]);
    }
    for (size_t i = 0; i < m && trial % 5 < 2; i++) {
        F.data[i] = i == 0 ? 2 : (double)(i % 2 * (trial % 5));
    }
    lr_axpy(trial % 7 < 3 ? 1e3 : 1, lr_column(F, 1), y, m);
    return rows_of(F, y);
}

static model_spec ridge_method(lr_rows rows, size_t trial) {
    model_spec m = plain_method(rows);
    size_t n = --m.recipe.count; /* the last column is for weights */
    m.recipe.degree = n < 4 ? 2 : 1;
    m.recipe.weights = trial / 12 % 2 == 1 ? text("x%zu", n) : NULL;
    m.options.no_intercept = trial >= 24;
    m.options.penalty = LR_RIDGE;
    return m;
}

static lr_validation along_a_path(lr_rows rows, model_spec m, lr_folds folds) {
    const double *strengths = VECTOR(1e5, 1e3, 100, 10, 1, 0.1, 1e-3, 1e-6);
    lr_validation v;
    assert_ok(lr_choose_penalty(rows, method_of(m), folds, strengths, 8, &v,
                                &lab, &why));
    return v;
}

static size_t *counting(size_t m) {
    size_t *list = allocated(lr_new_array(&lab, m, sizeof *list));
    for (size_t i = 0; i < m; i++) {
        list[i] = i;
    }
    return list;
}

TEST(overwriting_a_fold_changes_no_bit_of_the_model_that_predicts_it) {
    for (size_t f = 0; f < 15; f++) {
        lr_rows rows = messy_rows(70), training, held;
        model_spec method = messy_method((lr_penalty)(f / 5));
        lr_folds folds = dealt(rows, NULL, 5);
        assert_ok(lr_split(rows, folds, f % 5, &training, &held, &lab, &why));
        lr_model *before = model_by(method, training);
        overwrite(held);
        assert_same_model(model_by(method, training), before);
    }
}

TEST(one_fit_gives_what_a_fit_for_each_row_would) {
    for (size_t trial = 0; trial < 24; trial++) {
        lr_rows rows = awkward_rows(trial);
        model_spec method = awkward_method(trial);
        lr_folds each = {.count = rows.count};
        lr_score quick = validated(rows, method, each).scores[0];
        each.fold = counting(rows.count); /* the same, but spelt out */
        lr_score slow = validated(rows, method, each).scores[0];
        assert_close(quick.rss / slow.rss, 1, 1e-9);
    }
}

TEST(the_seedlings_held_out_errors_are_as_by_hand) {
    lr_rows rows = rows_of(seedling_rows().features, seedling_y);
    lr_score s =
        validated(rows, plain_method(rows), dealt(rows, NULL, 0)).scores[0];
    double rss = 2 * pow(260.0 / 59, 2) + 2 * pow(130.0 / 84, 2) + 6.25;
    assert_close(s.mse, rss / 5, 1e-13);
    assert_close(s.r2, 1 - rss / 118, 1e-14);
}

/* So the test of the models is a test of cross-validation too. */
TEST(cross_validation_pools_the_errors_of_those_models) {
    for (lr_penalty penalty = LR_NO_PENALTY; penalty <= LR_LASSO; penalty++) {
        lr_rows rows = messy_rows(70), training, held;
        model_spec m = messy_method(penalty);
        lr_folds folds = dealt(rows, NULL, 5);
        double rss = 0, strengths[] = {1, m.options.strength};
        for (size_t f = 0; f < 5; f++) {
            assert_ok(lr_split(rows, folds, f, &training, &held, &lab, &why));
            rss += score_model(model_by(m, training), held, "y").rss;
        }
        lr_validation v = validated(rows, m, folds);
        assert_close(v.scores[0].rss, rss, 1e-11);
        if (penalty != LR_NO_PENALTY) {
            assert_ok(lr_choose_penalty(rows, method_of(m), folds, strengths, 2,
                                        &v, &lab, &why));
            assert_close(v.scores[1].rss, rss, 1e-8);
        }
    }
}

TEST(ridges_leave_one_out_is_within_one_per_cent_of_refitting) {
    for (size_t trial = 0; trial < 48; trial++) {
        lr_rows rows = long_tailed_rows(trial);
        model_spec method = ridge_method(rows, trial);
        lr_folds each = {.count = rows.count};
        lr_validation quick = along_a_path(rows, method, each);
        each.fold = counting(rows.count);
        lr_validation slow = along_a_path(rows, method, each);
        for (size_t k = 0; k < slow.count; k++) {
            assert_close(quick.scores[k].mse / slow.scores[k].mse, 1, 0.01);
            assert_close(quick.scores[k].mae / slow.scores[k].mae, 1, 0.01);
        }
    }
}

/* Without the last row, the slope is 8/9 of Sxy/Sxx = 83.9/42. That row's
 * error swamps the other eight. */
TEST(a_far_row_cannot_hide_its_error_in_the_scale) {
    lr_rows rows = far_dose();
    model_spec m = plain_method(rows);
    m.options = (lr_fit_options){.penalty = LR_RIDGE, .strength = 1};
    double e = 9.025 + 8.0 / 9 * 83.9 / 42 * (99999999 - 4.5) - 9;
    lr_score s = validated(rows, m, dealt(rows, NULL, 0)).scores[0];
    assert_close(s.mse / (e * e / 9), 1, 1e-9);
}

/* The best of twenty-five decades is the standard to meet. */
TEST(the_search_goes_on_past_either_end_of_the_path) {
    double strengths[201];
    for (size_t k = 0; k <= 200; k++) {
        strengths[k] = pow(10, 12 - (double)k / 8);
    }
    lr_random rng = lr_random_seed(75);
    for (size_t trial = 0; trial < 8; trial++) {
        lr_matrix F = random_matrix(&rng, 30, 3);
        double *y = random_vector(&rng, 30);
        lr_axpy(trial < 4 ? 1e6 : 0, F.data, y, 30);
        F.data[0] *= trial < 4 ? 1 : 1e7;
        lr_rows rows = rows_of(F, y);
        model_spec m = plain_method(rows);
        m.options.penalty = trial % 2 ? LR_RIDGE : LR_LASSO;
        lr_folds folds = dealt(rows, NULL, trial / 2 % 2 ? 0 : 5);
        lr_validation v, wide;
        assert_ok(lr_choose_penalty(rows, method_of(m), folds, NULL, 100, &v,
                                    &lab, &why));
        assert_ok(lr_choose_penalty(rows, method_of(m), folds, strengths, 201,
                                    &wide, &lab, &why));
        assert_true(v.scores[v.best].mse < 1.02 * wide.scores[wide.best].mse);
    }
}

TEST(nesting_scores_the_model_that_each_fold_would_choose) {
    for (lr_penalty penalty = LR_RIDGE; penalty <= LR_LASSO; penalty++) {
        lr_rows rows = messy_rows(40), training, held;
        model_spec m = messy_method(penalty);
        lr_folds outer = dealt(rows, NULL, 4);
        double rss = 0;
        for (size_t f = 0; f < 4; f++) {
            assert_ok(lr_split(rows, outer, f, &training, &held, &lab, &why));
            lr_validation v = chosen(training, m, dealt(training, NULL, 5));
            m.options.strength = v.strengths[v.best];
            rss += score_model(model_by(m, training), held, "y").rss;
        }
        assert_close(nested(rows, m, outer).rss, rss, 1e-8 * rss);
    }
}

TEST(a_row_with_a_level_of_its_own_is_counted_and_left_out) {
    lr_matrix A = MATRIX(5, 2, 1, 1, 1, 3, 2, 7, 2, 11, 3, 100);
    lr_rows rows = all_rows(table_of(A, "cy"));
    model_spec m = {.target = "y", .recipe = {.inputs = messy + 1, .count = 1}};
    for (; m.options.penalty <= LR_LASSO; m.options.penalty++) {
        m.options.strength = m.options.penalty == LR_NO_PENALTY ? 0 : 1e-12;
        lr_validation v = validated(rows, m, dealt(rows, NULL, 0));
        assert_true(v.scored == 4 && v.unscored == 1);
        assert_close(v.scores[0].mse, 10, 1e-9);
        assert_close(v.scores[0].r2, 1 - 40.0 / 59, 1e-9);
    }
    m.options = (lr_fit_options){0};
    lr_validation v;
    assert_fails(lr_cross_validate(rows, method_of(m), dealt(rows, "c", 0), &v,
                                   &lab, &why),
                 "no held-out row");
}
