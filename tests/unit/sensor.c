/* Tangled from chapters/19-sensor.nw; edit that file. Checksum 3509380200. */
#include "experiments/support/pads.h"
#include "support/check.h"

/* Each count has a standard deviation of about 4. */
TEST(nineteen_calibrations_in_twenty_hold_each_true_coefficient) {
    lr_random rng = lr_random_seed(91);
    const double truth[] = {0.1, 0.06, 0.015};
    double held[3] = {0}, variance = 0;
    for (int study = 0; study < 300; study++) {
        lr_model *model =
            inferred(pad_method(2), read_pads(&rng, 0), LR_CLASSICAL);
        const lr_estimate *e = estimates_of(model);
        for (size_t j = 0; j < 3; j++) {
            held[j] += e[j].low < truth[j] && truth[j] < e[j].high ? 1 : 0;
        }
        variance += pow(model->covariance.sigma, 2) / 300;
    }
    assert_all_close(held, VECTOR(285, 285, 285), 3, 14);
    assert_close(sqrt(variance), 0.08, 0.001);
}

TEST(the_estimated_force_is_within_its_margin_nineteen_times_in_twenty) {
    lr_random rng = lr_random_seed(93);
    lr_rows at = all_rows(table_of(MATRIX(1, 2, 25, 20), "FT")); /* 25 N */
    double within = 0;
    for (int study = 0; study < 500; study++) {
        lr_rows few = read_pads(&rng, 0);
        few.count = 8;
        const lr_model *plane = inferred(pad_method(2), few, LR_CLASSICAL);
        double y = 0.4 + 0.06 * 25 + 0.08 * lr_normal(&rng);
        double margin = margin_of(plane, at, LR_PREDICTION)[0];
        double error = estimated_force(plane, y, 20) - 25;
        within += fabs(error) <= margin / fabs(plane->theta[1]) ? 1 : 0;
    }
    assert_close(within / 500, 0.95, 0.025);
}

TEST(kilonewtons_change_one_slope_and_no_test) {
    lr_random rng = lr_random_seed(92);
    lr_rows rows = read_pads(&rng, 0);
    const lr_estimate *a = estimates_of(inferred(pad_method(2), rows, LR_HC3));
    lr_divide(rows.table->columns[0].values, 1000, 180);
    const lr_estimate *b = estimates_of(inferred(pad_method(2), rows, LR_HC3));
    for (size_t j = 0; j < 3; j++) {
        assert_close(b[j].value / a[j].value, j == 1 ? 1000 : 1, 1e-9);
        assert_close(b[j].t, a[j].t, 1e-9);
    }
}
