/* Tangled from chapters/19-sensor.nw; edit that file. Checksum 796091589. */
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
