/* Tangled from chapters/appendices/live-models.nw; edit that file. Checksum 2548489840. */
#include "live/native/play.h"
#include "support/check.h"

TEST(neither_slider_alone_finds_the_least_squares_line) {
    play("squares");
    assert_close(read_off("RSS"), 118, 0);
    for (int k = 0; k <= 50; k++) {
        play("squares 9 %g", k / 10.0 - 1);
        assert_true(read_off("RSS") > 90);
        play("squares %g 0", k * 0.32 - 4);
        assert_true(read_off("RSS") > 90 && !scene_says("least-squares"));
    }
    play("squares 1 2");
    assert_true(read_off("RSS") == 14 && scene_says("least-squares line"));
}
TEST(the_residual_is_shortest_when_it_is_upright_from_every_side) {
    play("projection");
    assert_close(read_off("your RSS"), 8, 1e-12);
    assert_false(scene_says("90 degrees"));
    for (int turn = -180; turn <= 180; turn += 45) {
        play("projection %d 1 1", turn);
        lr_matrix ends = plotted(LINE, ORANGE);
        assert_close(LR_AT(ends, 0, 0), LR_AT(ends, 0, 1), 1e-12);
        assert_close(read_off("your RSS"), 6, 1e-12);
        assert_true(scene_says("90 degrees"));
    }
}
TEST(only_a_dose_changes_a_leverage_and_the_line_follows_a_far_one) {
    play("points 1 2 2 6 4 18 6 0 7 13");
    assert_true(scene_says("0.55") && scene_says("0.35") && scene_says("0.20"));
    play("points 1 1 2 6 4 11 6 14 12 13");
    assert_true(scene_says("0.84"));
    assert_close(read_off("slope"), 72.0 / 76, 1e-14);
    assert_close(read_off("intercept") + 12 * read_off("slope"),
                 9 + 7 * 72.0 / 76, 1e-13);
    assert_close(read_off("leverages' sum"), 2, 1e-14);
    play("points 3 1 3 6 3 11 3 14 3 13");
    assert_true(isnan(read_off("slope")) && scene_says("all equal"));
}
TEST(one_interval_in_twenty_misses_at_any_size_but_only_with_t) {
    const char *settings[] = {"5 0", "50 0", "5 1", "50 1"};
    const double *misses = FROM_R("misses", 4), *rates = FROM_R("rates", 4);
    double length[4];
    for (size_t k = 0; k < 4; k++) {
        double total = 0;
        for (int press = 0; press < 20; press++) {
            play("intervals %s %d", settings[k], press);
            total += read_off("misses");
        }
        assert_close(total, misses[k], 0);
        assert_close(read_off("expected") / 50, rates[k], 1e-10);
        assert_close(total / 1000, k == 2 ? 1.0 / 7 : 0.05, 0.025);
        lr_matrix ends = plotted(LINE, BLUE);
        length[k] = LR_AT(ends, 1, 2) - LR_AT(ends, 1, 1);
    }
    assert_true(length[1] < length[0]);
}
TEST(noise_raises_the_training_score_and_sinks_the_test_score) {
    play("noise 30");
    double scores[] = {read_off("training"), read_off("adjusted"),
                       read_off("test")};
    assert_all_close(scores, FROM_R("noise", 3), 3, 1e-10);
    int rises = 0, worse = 0;
    for (int press = 0; press < 8; press++) {
        play("noise 30 %d", press);
        lr_matrix training = plotted(LINE, BLUE);
        for (size_t k = 1; k <= 30; k++) {
            assert_true(LR_AT(training, 1, k) >= LR_AT(training, 1, k - 1));
        }
        rises += read_off("adjusted") > LR_AT(plotted(LINE, GREEN), 1, 0);
        worse += scene_says("worse than their mean");
    }
    assert_true(rises > 0 && rises < 8 && worse > 4);
}
