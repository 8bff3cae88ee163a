/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 1523011606. */
#include "experiments/support/folds.h"
#include "experiments/support/penalties.h"
#include "support/check.h"

/* Column 0 is far from zero, has a wild value, or varies in one row only. Then
 * there may be a category, with a rare level or not; and weights come last. */
static lr_rows awkward_table(size_t m, size_t n, size_t trial) {
    lr_random rng = lr_random_seed(trial);
    lr_matrix F = correlated(&rng, m, n + 1, 0.5);
    double *y = random_vector(&rng, m), *x = F.data;
    lr_axpy(2, x, y, m);
    for (size_t i = 0; i < m; i++) {
        x[i] = trial % 5 == 1 ? x[i] + 1e6 : trial % 5 == 2 && i > 0 ? 3
                                                                     : x[i];
        x[i] *= trial % 5 == 3 && i == m - 1 ? 1e7 : 1;
        LR_AT(F, i, 1) = i == 5 && trial % 7 == 1 ? -1 : (double)(i % 3);
        LR_AT(F, i, n) = exp(LR_AT(F, i, n));
    }
    return rows_of(F, y);
}

static model_spec awkward_penalty(lr_rows rows, size_t trial) {
    model_spec m = plain_method(rows);
    size_t n = --m.recipe.count;
    lr_input *inputs = allocated(lr_new_array(&lab, n, sizeof *inputs));
    for (size_t j = 0; j < n; j++) {
        inputs[j] = m.recipe.inputs[j];
        inputs[j].categorical = j == 1 && trial % 7 < 2;
    }
    m.recipe.inputs = inputs;
    m.recipe.weights = trial % 4 == 3 ? text("x%zu", n) : NULL;
    m.options.penalty = (lr_penalty)(LR_RIDGE + trial % 3);
    m.options.l1_ratio = 0.1;
    m.options.no_intercept = trial % 8 == 4;
    return m;
}

static double rss_by_refitting(lr_rows rows, model_spec m, lr_folds folds) {
    double rss = 0, *y_hat = new_vector(rows.count), *y, *w;
    for (size_t f = 0; f < folds.count; f++) {
        lr_rows training, held;
        assert_ok(lr_split(rows, folds, f, &training, &held, &lab, &why));
        assert_ok(lr_predict(model_by(m, training), held, y_hat, &why));
        assert_ok(lr_gather(held, "y", &y, &lab, &why));
        assert_ok(lr_gather(held, m.recipe.weights, &w, &lab, &why));
        for (size_t i = 0; i < held.count; i++) {
            rss +=
                isnan(y_hat[i]) ? 0 : (w ? w[i] : 1) * pow(y[i] - y_hat[i], 2);
        }
    }
    return rss;
}

static void compare_with_refitting(size_t rows_count, size_t n, size_t trials) {
    for (size_t trial = 0; trial < trials; trial++) {
        lr_rows rows = awkward_table(rows_count, n, trial);
        model_spec m = awkward_penalty(rows, trial);
        lr_folds folds = dealt(rows, NULL, 3);
        m.options.strength = trial % 3 == 0 ? 5 : 0.05;
        lr_validation v;
        assert_ok(lr_choose_penalty(rows, method_of(m), folds,
                                    VECTOR(9, m.options.strength), 2, &v, &lab,
                                    &why));
        assert_close(v.scores[1].rss / rss_by_refitting(rows, m, folds), 1,
                     1e-9);
    }
}

TEST(folds_that_share_a_design_matrix_agree_with_refitting) {
    compare_with_refitting(14, 30, 30);
    compare_with_refitting(25, 4, 30);
}

TEST(folds_that_subtract_from_a_gram_matrix_agree_with_refitting) {
    compare_with_refitting(2100, 3, 16);
}

TEST(nested_folds_share_the_design_too) {
    for (size_t trial = 0; trial < 6; trial++) {
        lr_rows rows =
            awkward_table(trial < 4 ? 16 : 2100, trial < 4 ? 30 : 3, trial);
        model_spec m = awkward_penalty(rows, trial);
        lr_folds outer;
        lr_rows training, held;
        assert_ok(lr_hold_out(rows, rows.count / 4, 1, &outer, &lab, &why));
        assert_ok(lr_split(rows, outer, 1, &training, &held, &lab, &why));
        lr_validation v = chosen(training, m, dealt(training, NULL, 5));
        double got = nested(rows, m, outer).rss;
        m.options.strength = v.strengths[v.best];
        assert_close(got / validated(rows, m, outer).scores[0].rss, 1, 1e-8);
    }
}

TEST(ridges_leave_one_out_gives_the_fits_to_all_the_rows) {
    for (size_t trial = 0; trial < 30; trial += 3) {
        size_t n = trial % 2 ? 30 : 3;
        bool tall = n == 3 && trial % 5 != 2;
        lr_rows rows = awkward_table(tall ? 2100 : 12, n, trial);
        model_spec m = awkward_penalty(rows, trial);
        lr_validation v = chosen(rows, m, dealt(rows, NULL, 0));
        assert_int_equal(v.theta.cols, v.count);
        m.options.strength = v.strengths[v.best];
        const double *theta = model_by(m, rows)->theta;
        for (size_t j = m.options.no_intercept; j < v.theta.rows; j++) {
            assert_close(LR_AT(v.theta, j, v.best) / theta[j], 1, 1e-8);
        }
    }
}
