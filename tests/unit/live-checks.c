/* Tangled from chapters/appendices/live-checks.nw; edit that file. Checksum 3503150839. */
#include "live/native/play.h"
#include "support/check.h"

TEST(a_harmful_dose_looks_good_until_the_gardener_is_fair) {
    const double *slopes = FROM_R("simpson", 4);
    for (size_t fair = 0; fair < 2; fair++) {
        play("simpson %d -0.5", fair ? 0 : 2);
        assert_close(read_off("slope alone"), slopes[2 * fair], 1e-10);
        assert_close(read_off("with the light"), slopes[2 * fair + 1], 1e-10);
        assert_close(read_off("with the light"), -0.5, 0.25);
    }
    double alone = 0;
    for (int press = 0; press < 50; press++) {
        play("simpson 2 -0.5 %d", press);
        assert_true(scene_says("Simpson's paradox"));
        assert_close(read_off("slope alone") - read_off("with the light"),
                     read_off("bias in theory"), 0.5);
        play("simpson 0 -0.5 %d", press);
        assert_close(read_off("bias in theory"), 0, 0);
        assert_false(scene_says("Simpson's paradox"));
        alone += read_off("slope alone") / 50;
    }
    assert_close(alone, -0.5, 0.15);
}
TEST(influence_takes_both_a_residual_and_leverage) {
    const double doses[] = {4, 12, 12}, errors[] = {10, 0, -10};
    for (size_t k = 0; k < 3; k++) {
        double x = doses[k], e = errors[k];
        double h = 1 - 1 / (1.2 + (x - 4) * (x - 4) / 26);
        double cook = e * e * h / (2 * (14 + e * e * (1 - h)) / 4);
        play("influence %g %g", x, 1 + 2 * x + e);
        assert_close(read_off("leverage"), h, 1e-13);
        assert_close(read_off("Cook's distance"), cook, 1e-12);
        assert_true(scene_says("moves the fit") == (k == 2));
        assert_true(is_close(read_off("slope"), 2, 1e-13) == (k < 2));
    }
}
TEST(the_robust_error_follows_the_truth_and_the_classical_does_not) {
    const double *expected = FROM_R("sandwich", 6);
    for (size_t noisy = 0; noisy < 2; noisy++) {
        play("sandwich %g", noisy ? 10 : 0.1);
        double e[] = {read_off("true"), read_off("classical"), read_off("HC3")};
        assert_all_close(e, expected + 3 * noisy, 3, 1e-12);
        assert_true(noisy ? e[1] < 0.8 * e[0] : e[1] > 1.5 * e[0]);
        assert_close(e[2] / e[0], 1, 0.15);
    }
    assert_close(expected[4] / expected[1], 1, 0.05);
}
TEST(hubers_fit_resists_a_wrong_growth_and_not_a_wrong_dose) {
    const char *places[] = {"7 25", "7 60", "30 15"};
    const double *slopes = FROM_R("huber", 6);
    for (size_t k = 0; k < 3; k++) {
        play("huber %s", places[k]);
        assert_close(read_off("plain slope"), slopes[2 * k], 1e-10);
        assert_close(read_off("Huber's slope"), slopes[2 * k + 1], 1e-4);
    }
    assert_true(slopes[2] > 3.5 && fabs(slopes[3] - slopes[1]) < 1e-3);
    assert_true(slopes[4] < 0.5 && slopes[5] < 0.5);
    assert_true(read_off("row's weight") > 0.99);
}

TEST(the_slope_and_its_error_grow_until_the_seedlings_separate) {
    const double *fits = FROM_R("logistic", 4);
    for (size_t k = 0; k < 2; k++) {
        play("logistic 1 0 %g", k ? 3.9 : 2);
        assert_close(read_off("slope"), fits[2 * k], 1e-6);
        assert_close(read_off("standard error"), fits[2 * k + 1], 1e-4);
    }
    assert_true(fits[2] > fits[0] && fits[3] / fits[1] > fits[2] / fits[0]);
    play("logistic 1 0 4");
    assert_true(scene_says("Separation"));
}
TEST(no_calibration_makes_up_for_a_single_reading) {
    for (int m = 8; m <= 400; m += 8) {
        play("calibration %d 1", m);
        assert_true(scene_says("not good"));
    }
    double share = LR_AT(plotted(DASHES, ORANGE), 1, 0);
    play("calibration");
    assert_true(LR_AT(plotted(DASHES, ORANGE), 1, 0) > 4 * share);
    play("calibration 144 3");
    assert_close(read_off("widest margin (N)"), *FROM_R("margin", 1), 1e-9);
    assert_true(scene_says("is good"));
}
TEST(a_rougher_length_flattens_the_lines_and_parts_them) {
    play("frame");
    assert_close(read_off("adjusted gap"), 0, 0.2);
    for (int noise = 0; noise <= 3; noise++) {
        double gap = 0, slope = 0, kept = 1.0 / (1 + noise * noise);
        for (int press = 0; press < 40; press++) {
            play("frame %d %d", noise, press);
            gap += read_off("adjusted gap") / 40;
            slope += read_off("slope") / 40;
        }
        assert_close(slope, kept, 0.04);
        assert_close(gap, 2 * (1 - kept), 0.12);
    }
}
