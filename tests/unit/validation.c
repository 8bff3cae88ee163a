/* Tangled from chapters/11-validation.nw; edit that file. Checksum 389940175. */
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

static lr_method messy_method(lr_penalty penalty) {
    lr_method m = {.target = "y",
                   .recipe = {messy, 3, .degree = 2, .fill = true}};
    m.options = (lr_fit_options){.penalty = penalty, .strength = 0.01};
    return m;
}

static void spoil(lr_rows rows) {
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

/* Some have gaps, a lonely level, or a row so far out that its leverage is
 * nearly 1; and some methods have weights or no intercept. */
static lr_rows awkward_rows(size_t trial) {
    lr_rows rows = messy_rows(30 + trial);
    for (size_t i = 3; i < rows.count && trial % 4 != 0; i += 7) {
        rows.table->columns[0].values[i] = (double)i;
    }
    rows.table->columns[1].values[1] *= trial % 4 == 2 ? 300 : 1;
    rows.table->columns[2].values[2] += trial % 4 == 3 ? 10 : 0;
    return rows;
}

static lr_method awkward_method(size_t trial) {
    lr_method m = messy_method(LR_NO_PENALTY);
    m.recipe.weights = trial / 4 % 2 == 1 ? "w" : NULL;
    m.options.no_intercept = trial >= 16;
    return m;
}

static size_t *counting(size_t m) {
    size_t *list = allocated(lr_new_array(&lab, m, sizeof *list));
    for (size_t i = 0; i < m; i++) {
        list[i] = i;
    }
    return list;
}

TEST(spoiling_a_fold_changes_no_bit_of_the_model_that_predicts_it) {
    for (size_t f = 0; f < 15; f++) {
        lr_rows rows = messy_rows(70), training, held;
        lr_method method = messy_method((lr_penalty)(f / 5));
        lr_folds folds = dealt(rows, NULL, 5);
        assert_ok(lr_split(rows, folds, f % 5, &training, &held, &lab, &why));
        lr_model *before = model_by(method, training);
        spoil(held);
        assert_same_model(model_by(method, training), before);
    }
}

TEST(one_fit_gives_what_a_fit_for_each_row_would) {
    for (size_t trial = 0; trial < 24; trial++) {
        lr_rows rows = awkward_rows(trial);
        lr_method method = awkward_method(trial);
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
        lr_method m = messy_method(penalty);
        lr_folds folds = dealt(rows, NULL, 5);
        double rss = 0, strengths[] = {1, m.options.strength};
        for (size_t f = 0; f < 5; f++) {
            assert_ok(lr_split(rows, folds, f, &training, &held, &lab, &why));
            rss += score_model(model_by(m, training), held, "y").rss;
        }
        lr_validation v = validated(rows, m, folds);
        assert_close(v.scores[0].rss, rss, 1e-11);
        if (penalty != LR_NO_PENALTY) {
            assert_ok(lr_choose_penalty(rows, m, folds, strengths, 2, &v, &lab,
                                        &why));
            assert_close(v.scores[1].rss, rss, 1e-8);
        }
    }
}

/* The long way here scales once, and then solves for each row left out. */
TEST(ridges_shortcut_agrees_with_refitting_at_any_shape) {
    lr_random rng = lr_random_seed(71);
    for (size_t n = 2; n < 30; n += 3) {
        lr_matrix F = correlated(&rng, 12, n, 0.5);
        lr_rows rows = rows_of(F, random_vector(&rng, 12)), training, held;
        lr_method m = plain_method(rows);
        m.options.penalty = LR_RIDGE;
        lr_validation v = chosen(rows, m, dealt(rows, NULL, 0));
        lr_copy(scaled(F, LR_STANDARDISE, NULL), F);
        for (size_t k = 0; k < v.count; k += 7) {
            double rss = 0;
            for (size_t i = 0; i < 12; i++) {
                lr_folds each = {.count = 12};
                assert_ok(
                    lr_split(rows, each, i, &training, &held, &lab, &why));
                dataset d = prepared(training, "y", m.recipe);
                dataset c = centred(d, LR_CENTRE);
                double *w = ridge(c.features, c.y, v.strengths[k]);
                double e = values_of(held, "y")[0] - lr_mean(d.y, 11);
                for (size_t j = 0; j < n; j++) {
                    double mean = lr_mean(lr_column(d.features, j), 11);
                    e -= w[j] * (LR_AT(F, i, j) - mean);
                }
                rss += e * e;
            }
            assert_close(v.scores[k].rss / rss, 1, 1e-9);
            assert_true(v.scores[v.best].rss <= v.scores[k].rss);
        }
    }
}

TEST(a_row_with_a_level_of_its_own_is_counted_and_left_out) {
    lr_matrix A = MATRIX(5, 2, 1, 1, 1, 3, 2, 7, 2, 11, 3, 100);
    lr_rows rows = all_rows(table_of(A, "cy"));
    lr_method m = {.target = "y", .recipe = {.inputs = messy + 1, .count = 1}};
    m.options.strength = 1e-12;
    for (; m.options.penalty <= LR_LASSO; m.options.penalty++) {
        lr_validation v = validated(rows, m, dealt(rows, NULL, 0));
        assert_true(v.scored == 4 && v.unscored == 1);
        assert_close(v.scores[0].mse, 10, 1e-9);
        assert_close(v.scores[0].r2, 1 - 40.0 / 59, 1e-9);
    }
    m.options.penalty = LR_NO_PENALTY;
    lr_validation v;
    assert_fails(
        lr_cross_validate(rows, m, dealt(rows, "c", 0), &v, &lab, &why),
        "no held-out row");
}
