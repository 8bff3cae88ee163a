/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 2317127968. */
#include "live/native/play.h"
#include "support/check.h"

TEST(the_test_rmse_is_the_integral_and_parts_from_the_training_rmse) {
    const double *test = FROM_R("degree_test", 15);
    const double *training = FROM_R("degree_training", 15);
    for (size_t k = 0; k < 15; k++) {
        play("degree %zu", k + 1);
        assert_close(read_off("test RMSE") / test[k], 1, 1e-4);
        assert_close(read_off("training RMSE"), training[k], 1e-8);
    }
    assert_true(test[14] > 10 * training[14] && test[3] < 1.5 * training[3]);
    const double *others = FROM_R("degree_others", 5);
    for (int press = 1; press <= 5; press++) {
        play("degree 15 %d", press);
        assert_close(read_off("test RMSE") / others[press - 1], 1, 1e-4);
        play("degree 1 %d", press);
        assert_close(read_off("test RMSE"), test[0], 0.1);
    }
}

TEST(a_spline_is_straight_outside_its_knots_and_wants_them_at_the_bend) {
    const double *test = FROM_R("knots", 2);
    play("knots");
    lr_matrix fit = plotted(LINE, BLUE);
    assert_close(LR_AT(fit, 1, 0) + LR_AT(fit, 1, 150), 2 * LR_AT(fit, 1, 75),
                 1e-9);
    assert_close(read_off("test RMSE"), test[0], 1e-6);
    play("knots 2 0 0 0 8 0 4 0");
    assert_close(read_off("test RMSE"), test[1], 1e-6);
    assert_true(test[0] > 2 && test[1] < 1.2);
}
TEST(the_folds_differ_and_the_worst_holds_an_end) {
    const double *each = FROM_R("each_fold", 5), *best = FROM_R("chosen", 8);
    double sum = 0;
    size_t worst = 0;
    for (size_t f = 0; f < 5; f++) {
        play("folds 9 %zu", f + 1);
        assert_close(read_off("this fold's RMSE") / each[f], 1, 1e-7);
        sum += each[f] * each[f] / 5;
        worst = each[f] > each[worst] ? f : worst;
    }
    assert_close(read_off("all folds") / sqrt(sum), 1, 1e-7);
    assert_true(FROM_R("fold_has_end", 5)[worst] == 1);
    bool changes = false;
    for (int press = 0; press < 8; press++) {
        play("folds 4 1 %d", press);
        assert_true(scene_says(text("degree %g.", best[press])));
        changes = changes || best[press] != best[0];
    }
    assert_true(changes);
}
TEST(what_selection_keeps_looks_significant_only_on_its_own_rows) {
    const double *expected = FROM_R("selection", 6);
    for (size_t bic = 0; bic < 2; bic++) {
        double totals[3] = {0};
        for (int press = 0; press < 20; press++) {
            play("selection %zu %d", bic, press);
            totals[0] += read_off("kept");
            totals[1] += read_off("significant");
            totals[2] += read_off("significant on new rows");
        }
        assert_all_close(totals, expected + 3 * bic, 3, 0);
        assert_true(totals[1] / totals[0] > (bic ? 0.9 : 0.2));
        assert_close(totals[2] / totals[0], 0.05, 0.1);
    }
    assert_true(expected[3] < expected[0]);
}
TEST(a_penalty_trades_variance_for_bias_and_gains_more_for_a_kind_truth) {
    const double *expected = FROM_R("ridge", 4);
    double least[] = {INFINITY, INFINITY};
    for (size_t lead = 0; lead < 2; lead++) {
        double bias = 0, variance = INFINITY;
        for (int power = -3; power <= 3; power++) {
            play("ridge 1e%d %zu", power, lead);
            assert_true(read_off("squared bias") > bias);
            assert_true(read_off("variance") < variance);
            bias = read_off("squared bias");
            variance = read_off("variance");
            least[lead] = fmin(least[lead], bias + variance);
        }
        play("ridge 1 %zu", lead);
        assert_close(read_off("squared bias"), expected[2 * lead], 1e-9);
        assert_close(read_off("variance"), expected[2 * lead + 1], 1e-9);
    }
    assert_true(least[0] < 0.1 && least[1] > 5);
}
TEST(the_corner_holds_over_the_flat_part_of_the_threshold) {
    for (int k = -19; k <= 19; k += 2) {
        double b = k / 10.0, kept = copysign(fmax(fabs(b) - 0.8, 0), b);
        play("diamond 0.8 0 2 %g", b);
        assert_close(read_off("w" SUB_1), 1.2, 1e-12);
        assert_close(read_off("w" SUB_2), kept, 1e-12);
        assert_true(scene_says("corner") == (kept == 0));
        play("diamond 1.4 0 2 %g", b);
        assert_true(scene_says("corner") == (fabs(b) < 1.4));
        play("diamond 0.8 0.5 3 %g", b);
        assert_true(scene_says("corner") == (b > -1.6 && b < 0.8 / 1.5));
    }
}
TEST(the_lasso_finds_the_three_and_ridge_removes_none) {
    const double *w = FROM_R("lasso", 10), truth[10] = {3, -2, 1.5};
    play("penalty 1000 0.5");
    for (size_t j = 0; j < 10; j++) {
        assert_close(LR_AT(plotted(BARS, ORANGE), 1, j), w[j], 1e-6);
        assert_true(j < 3 ? w[j] / truth[j] > 0 && w[j] / truth[j] < 1
                          : w[j] == 0);
    }
    for (int power = -1; power <= 3; power++) {
        play("penalty 1e%d", power);
        assert_close(read_off("ridge's zeros"), 0, 0);
    }
}
TEST(a_thin_cell_shrinks_most_and_four_is_the_best_penalty_on_average) {
    const double lambdas[] = {4, 1, 16};
    double mse[3] = {0};
    for (size_t k = 0; k < 3; k++) {
        double lambda = lambdas[k], expected = 0;
        for (int press = 0; press < 60; press++) {
            play("cells %g %d", lambda, press);
            mse[k] += pow(read_off("ridge's RMSE"), 2) / 60;
        }
        for (size_t j = 0; j < 12; j++) {
            double m = (double)j + 1,
                   mean = LR_AT(plotted(SQUARES, ORANGE), 1, j);
            assert_close(LR_AT(plotted(BARS, BLUE), 1, j),
                         mean * m / (m + lambda), 1e-12);
            expected += (lambda * lambda + 4 * m) / pow(m + lambda, 2) / 12;
        }
        assert_close(mse[k], expected, 0.08);
    }
    assert_true(mse[0] < mse[1] && mse[0] < mse[2]);
}
