/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 1478646148. */
#include "live/native/play.h"
#include "support/check.h"

TEST(cholesky_loses_two_digits_where_qr_loses_one) {
    for (int k = 2; k <= 10; k += 2) {
        double qr = 0, cholesky = 0;
        for (int press = 0; press < 8; press++) {
            play("digits 1e%d %d", k, press);
            qr += read_off("QR digits") / 8;
            cholesky += read_off("Cholesky digits") / 8;
        }
        assert_close(qr, 16 - k, 1);
        assert_close(cholesky, fmax(16 - 2 * k, 0), 1);
    }
    play("digits 1");
    assert_close(read_off("angle (degrees)"), 90, 1e-12);
}
TEST(the_solution_flies_off_until_the_rank_falls) {
    play("rank 2 -1 1 -0.4");
    assert_all_close(plotted(SQUARES, ORANGE).data, VECTOR(2, 1), 2, 0);
    assert_close(read_off("solution's norm"), hypot(-9, 20), 1e-11);
    assert_true(read_off("rank") == 2 && !scene_says("dashed"));
    play("rank 2 -1 1 -0.5");
    assert_close(read_off(SIGMA SUB_1), 2.5, 1e-14);
    assert_close(read_off("solution's norm"), hypot(0.48, 0.24), 1e-14);
    assert_true(read_off("rank") == 1 && scene_says("dashed"));
}
TEST(the_cost_falls_at_once_and_the_intercept_takes_hundreds_of_steps) {
    play("descent");
    assert_close(read_off("intercept"), 0.4135, 1e-12);
    assert_close(read_off("cost J"), 1.4464, 1e-4);
    play("descent 0.05 100");
    assert_true(read_off("intercept") < 0.9);
    play("descent 0.05 200");
    assert_close(read_off("intercept"), 1, 0.06);
    play("descent 0.091 200");
    assert_false(scene_says("diverges"));
    play("descent 0.092 100");
    assert_true(scene_says("diverges") && !scene_says("stopped"));
    play("descent 0.092 200");
    assert_true(scene_says("diverges") && scene_says("stopped at step 130"));
}
TEST(the_steps_fall_as_predicted_until_very_near_the_limit) {
    double fewest = INFINITY;
    for (int k = 2; k <= 88; k += 2) {
        play("rate %g", k / 1000.0);
        assert_close(read_off("steps taken"), read_off("steps predicted"), 0);
        assert_true(read_off("steps taken") < fewest &&
                    !scene_says("diverges"));
        fewest = read_off("steps taken");
    }
    play("rate 0.092");
    assert_true(isinf(read_off("steps taken")) && scene_says("diverges"));
    assert_close(read_off("limit on " ETA),
                 4 / (22.2 + sqrt(22.2 * 22.2 - 4 * 5.2)), 1e-14);
}

TEST(only_centred_doses_can_be_scaled_to_make_circles) {
    for (int k = 5; k <= 60; k++) {
        play("bowl 0 %g", k / 10.0);
        assert_true(read_off(KAPPA) > 14);
    }
    play("bowl 4 1");
    assert_close(read_off(KAPPA), 5.2, 1e-13);
    play("bowl 4 2.28");
    assert_close(read_off(KAPPA), 5.2 / (2.28 * 2.28), 1e-13);
    assert_close(read_off("error left"), 0, 1e-13);
}
TEST(a_lower_rate_and_a_larger_batch_lower_the_floor_alike) {
    const char *settings[] = {"0.02 1", "0.005 1", "0.02 4"};
    double floor = *FROM_R("floor", 1), early[3];
    for (size_t k = 0; k < 3; k++) {
        double expected = k == 0 ? floor : floor / 4, mean = 0;
        for (int press = 0; press < 10; press++) {
            play("sgd %s %d", settings[k], press);
            mean += read_off("mean excess cost, last 1000") / 10;
        }
        assert_close(read_off("noise floor"), expected, 1e-12);
        assert_close(mean / expected, 1, 0.25);
        early[k] = -LR_AT(plotted(THIN, BLUE), 0, 200);
    }
    assert_true(early[1] > 2 && early[0] < 1 && early[2] < 1);
}
TEST(only_precise_residuals_win_back_every_digit) {
    double plain = 0;
    for (int press = 0; press < 8; press++) {
        play("refinement 1e6 0 %d", press);
        assert_true(LR_AT(plotted(DOTS, BLUE), 1, 0) < 7);
        assert_true(read_off("double-double") == 15);
        plain += read_off("double") / 8;
        play("refinement 1e9 0 %d", press);
        assert_true(scene_says("no factor") || read_off("double-double") < 2);
        play("refinement 1e9 1 %d", press);
        assert_true(read_off("double-double") > 13);
    }
    assert_close(plain, 11, 1);
}
TEST(the_intensity_rises_from_one_to_p_when_a_block_fits) {
    play("cache");
    assert_close(read_off("intensity"), 1, 0);
    play("cache 5000");
    assert_true(read_off("intensity") == 20 && scene_says("fits"));
    play("cache 100");
    assert_close(read_off("intensity"), 20, 0);
    play("cache 10000");
    assert_true(read_off("intensity") < 4 && !scene_says("fits"));
    play("cache 5000 32");
    assert_true(read_off("intensity") < 4);
}
