/* Tangled from chapters/appendices/probability.nw; edit that file. Checksum 4154749434. */
#include "support/check.h"
#include <linreg/distributions.h>

TEST(with_one_degree_of_freedom_t_is_a_tangent) {
    for (int power = -100; power <= 100; power++) {
        double t = pow(10, power), exact = atan(1 / t) / atan(1) / 2;
        assert_close(lr_t_tails(t, 1) / exact, 1, 1e-13);
    }
}

/* Each row holds the arguments, and then R's answer. */
TEST(tails_and_quantiles_agree_with_r) {
    const char *file = "tests/reference/tails.json";
    const double *row = reference(file, "f", (size_t)4 * 360);
    for (size_t k = 0; k < 360; k++, row += 4) {
        assert_close(lr_f_tail(row[0], row[1], row[2]), row[3],
                     1e-11 * row[3] + 1e-300);
    }
    row = reference(file, "critical", (size_t)3 * 40);
    for (size_t k = 0; k < 40; k++, row += 3) {
        assert_close(lr_t_critical(row[0], row[1]) / row[2], 1, 1e-11);
    }
    row = reference(file, "gaussian", (size_t)2 * 6);
    for (size_t k = 0; k < 6; k++, row += 2) {
        assert_close(lr_normal_quantile(row[0]), row[1], 1e-13);
    }
}

TEST(the_ends_of_the_range_are_exact_or_undefined) {
    assert_true(lr_t_tails(0, 5) == 1 && lr_t_tails(INFINITY, 5) == 0);
    assert_true(isnan(lr_t_tails(NAN, 5)) && isnan(lr_t_tails(1, 0)));
    assert_true(isnan(lr_f_tail(-1, 2, 5)) && isnan(lr_t_critical(0.05, 0)));
    assert_true(isnan(lr_normal_quantile(1)));
}

/* Each count has a standard deviation of about 14. */
TEST(one_simulated_f_in_twenty_has_a_tail_below_a_twentieth) {
    lr_random rng = lr_random_seed(60);
    for (size_t q = 1; q <= 4; q += 3) {
        double count = 0, top = (double)q;
        for (int trial = 0; trial < 4000; trial++) {
            double *e = random_vector(&rng, q + 3);
            double f = lr_dot(e, e, q) / top / (lr_dot(e + q, e + q, 3) / 3);
            count += lr_f_tail(f, top, 3) < 0.05 ? 1 : 0;
        }
        assert_close(count, 200, 60);
    }
}
