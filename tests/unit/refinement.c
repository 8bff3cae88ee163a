/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2083070638. */
#include "experiments/support/exact.h"
#include "support/check.h"
#include <linreg/solve.h>
#include <linreg/twofold.h>

TEST(the_low_part_is_what_rounding_took) {
    lr_dd p = lr_two_product(1 + 0x1p-30, 1 - 0x1p-30);
    assert_true(p.high == 1 && p.low == -0x1p-60);
    lr_dd s = lr_two_sum(0x1p-60, 1);
    assert_true(s.high == 1 && s.low == 0x1p-60);
}

TEST(each_round_multiplies_the_error_by_at_most_rho) {
    lr_random rng = lr_random_seed(17);
    exact_problem p = build_exact(&rng, 60, 3, 1, 100);
    lr_matrix X = with_ones(p.features), R = new_matrix(4, 4);
    assert_ok(lr_triangularise(X, p.y, R, new_vector(4), &why));
    for (size_t k = 0; k < 4; k++) {
        for (size_t j = k; j < 4; j++) {
            LR_AT(R, k, j) *= 1 + 0.05 * (double)k;
        }
    }
    double rho = 1 - 1 / (1.15 * 1.15), last = INFINITY, theta[4] = {0};
    for (int round = 0; round < 8; round++) {
        double g[4], delta[4], xi[4];
        for (size_t j = 0; j < 4; j++) {
            delta[j] = p.theta[j] - theta[j];
        }
        lr_times(R, delta, xi);
        assert_true(lr_norm(xi, 4) <= (rho + 1e-6) * last);
        last = lr_norm(xi, 4);
        lr_transpose_times(X, residuals(X, p.y, theta), g);
        lr_forward_substitute(R, g); /* multiplies by B' */
        lr_back_substitute(R, g);    /* and then by B */
        lr_axpy(1, g, theta, 4);
    }
}

/* Every number here is whole and below 2^62, so int64_t holds it exactly. */
TEST(sums_and_products_match_integer_arithmetic) {
    lr_random rng = lr_random_seed(14);
    for (int trial = 0; trial < 2000; trial++) {
        int64_t a = (int64_t)lr_below(&rng, 2000000000) - 1000000000;
        int64_t b = (int64_t)lr_below(&rng, 2000000000) - 1000000000;
        lr_dd p = lr_two_product((double)a, (double)b);
        assert_true((int64_t)p.high + (int64_t)p.low == a * b);
        *(trial % 2 ? &a : &b) *= 0x40000000;
        lr_dd s = lr_two_sum((double)a, (double)b);
        assert_true((int64_t)s.high + (int64_t)s.low == a + b);
    }
}

TEST(refinement_finds_thirteen_digits) {
    lr_random rng = lr_random_seed(15);
    for (int trial = 0; trial < 400; trial++) {
        size_t n = 2 + lr_below(&rng, 6), m = trial % 20 ? 60 : 2400;
        double common = pow(10, (double)lr_below(&rng, 9));
        double noise = pow(100, (double)lr_below(&rng, 5)) - 1;
        exact_problem p = build_exact(&rng, m, n, common, noise);
        lr_fit fit = fitted(p.features, p.y, LR_AUTO);
        assert_true(fewest_digits(fit.theta, p.theta, n + 1) >= 13);
    }
}

/* Each row adds (n + i)(n - i) - n n, which is minus the square of i. */
TEST(a_double_double_dot_of_any_length_is_exact_on_whole_numbers) {
    for (size_t m = 0; m < 40; m++) {
        double *x = new_vector(2 * m), *y = new_vector(2 * m), n = 1e12;
        for (size_t i = 0; i < m; i++) {
            x[i] = n + (double)i;
            y[i] = n - (double)i;
            x[m + i] = -(y[m + i] = n);
        }
        double k = (double)m, *low = new_vector(2 * m);
        assert_close(lr_dd_dot(x, y, low, 2 * m).high,
                     -(k - 1) * k * (2 * k - 1) / 6, 0);
    }
}

/* Three rows that share a weight still have residuals that cancel. */
TEST(weights_and_units_cost_no_digits) {
    lr_random rng = lr_random_seed(16);
    for (int trial = 0; trial < 60; trial++) {
        size_t m = trial % 10 ? 45 : 2700;
        exact_problem p = build_exact(&rng, m, 4, pow(10, trial % 8), 1e6);
        double *weights = new_vector(m);
        for (size_t i = 0; i < m; i++) {
            weights[i] = i % 3 ? weights[i - 1] : exp(lr_normal(&rng));
        }
        for (size_t j = 0; j < 4; j++) {
            double unit = ldexp(1, (int)lr_below(&rng, 400) - 200);
            lr_divide(lr_column(p.features, j), unit, m);
            p.theta[j + 1] *= unit;
        }
        lr_fit_options o = {.weights = weights};
        assert_true(fewest_digits(fitted_with(p.features, p.y, o).theta,
                                  p.theta, 5) >= 13);
    }
}
