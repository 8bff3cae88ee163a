/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3132974038. */
#include "lib/fit/solvers.h"
#include "support/check.h"
#include <linreg/solve.h>

/* The pattern has a y for each identified coefficient, and an n for others. */
static void assert_identified(lr_matrix features, const double *y, size_t rank,
                              const char *pattern) {
    lr_fit fit = fitted(features, y, LR_AUTO);
    assert_int_equal(fit.rank, rank);
    for (size_t j = 0; j <= features.cols; j++) {
        assert_int_equal(fit.identified[j], pattern[j] == 'y');
    }
}

TEST(every_solver_gets_ten_digits_of_longley) {
    dataset d = load_nist("longley");
    double *exact = certified("longley", 7);
    for (lr_solver solver = LR_AUTO; solver <= LR_SVD; solver++) {
        lr_fit fit = fitted(d.features, d.y, solver);
        assert_true(fewest_digits(fit.theta, exact, 7) >= 10);
    }
}

/* Rounding Filip's powers to doubles already costs half of the digits. */
TEST(filip_keeps_all_its_columns) {
    dataset d = load_nist("filip");
    lr_fit fit = fitted(powers_of(d.features, 10), d.y, LR_AUTO);
    assert_int_equal(fit.rank, 11);
    assert_true(fewest_digits(fit.theta, certified("filip", 11), 11) >= 6);
}

TEST(a_fit_with_no_intercept_matches_nist) {
    dataset d = load_nist("noint1");
    lr_fit fit;
    lr_fit_options options = {.no_intercept = true};
    assert_ok(lr_least_squares(d.features, d.y, options, &fit, &why));
    assert_int_equal(fit.rank, 1);
    assert_close(fit.theta[0], 0, 0);
    assert_true(fewest_digits(fit.theta + 1, certified("noint1", 1), 1) >= 14);
    lr_fit_free(&fit);
}

TEST(with_no_features_the_fit_is_the_mean) {
    for (lr_solver solver = LR_AUTO; solver <= LR_SVD; solver++) {
        lr_fit fit = fitted(new_matrix(5, 0), seedling_y, solver);
        assert_close(fit.theta[0], 9, 0);
        assert_true(fit.rank == 1 && fit.identified[0]);
    }
}

static lr_matrix shifted_and_rescaled(lr_random *rng, lr_matrix F) {
    for (size_t j = 0; j < F.cols; j++) {
        double unit = pow(10, 400 * lr_uniform(rng) - 200);
        double offset = pow(10, 6 * lr_uniform(rng));
        for (size_t i = 0; i < F.rows; i++) {
            LR_AT(F, i, j) = (LR_AT(F, i, j) + offset) * unit;
        }
    }
    return F;
}

/* The mean of these, 4.2 past the offset, is not a double. */
TEST(whole_numbers_keep_their_slope_at_any_offset) {
    lr_matrix x = MATRIX(5, 1, 1, 2, 4, 6, 8);
    const double y[] = {3, 6, 12, 18, 24};
    lr_axpy(4e15, VECTOR(1, 1, 1, 1, 1), x.data, 5);
    lr_fit fit = fitted(x, y, LR_AUTO);
    assert_close(fit.theta[1], 3, 1e-14);
}

TEST(units_and_offsets_change_neither_rank_nor_residuals) {
    lr_random rng = lr_random_seed(11);
    for (int trial = 0; trial < 300; trial++) {
        size_t n = 1 + lr_below(&rng, 8), m = n + 2 + lr_below(&rng, 30);
        size_t rank = 1 + lr_below(&rng, n);
        lr_matrix F = random_of_rank(&rng, m, n, rank);
        double *y = random_vector(&rng, m);
        lr_fit before = fitted(F, y, LR_AUTO);
        lr_fit after = fitted(shifted_and_rescaled(&rng, F), y, LR_AUTO);
        assert_true(before.rank == rank + 1 && after.rank == rank + 1);
        assert_all_close(after.residuals, before.residuals, m, 1e-5);
    }
}

/* Start - end + duration = 0, so v has the entries s_j d_j, with those signs.
 */
TEST(rounding_leaves_a_dependence_within_its_bound) {
    lr_random rng = lr_random_seed(22);
    for (size_t m = 5; m < 100; m++) {
        lr_problem s;
        lr_rank r;
        assert_ok(lr_standardise(random_events(&rng, m), new_vector(m),
                                 (lr_fit_options){0}, &s, &lab, &why));
        double *Cv = new_vector(m);
        lr_times(s.Z, VECTOR(s.scale[0], -s.scale[1], s.scale[2]), Cv);
        assert_true(lr_norm(Cv, m) <= lr_dot(s.scale, s.rounding, 3));
        assert_ok(lr_find_rank(&s, &r, &lab, &why));
        assert_int_equal(r.rank, 2);
    }
}

TEST(the_inverse_factor_bounds_the_singular_values) {
    lr_random rng = lr_random_seed(23);
    for (size_t n = 1; n <= 12; n++) {
        lr_matrix F = random_matrix(&rng, n + 2, n);
        double *y = random_vector(&rng, n + 2), sum = 0;
        lr_problem s;
        lr_rank r;
        assert_ok(lr_standardise(F, y, (lr_fit_options){0}, &s, &lab, &why));
        const double *sigma = spectrum_of(s.Z).sigma;
        for (size_t k = 0; k < n; k++) {
            sum += 1 / (sigma[k] * sigma[k]);
        }
        double S = lr_norm(fitted(F, y, LR_QR).sensitivity + 1, n);
        assert_close(S * S / sum, 1, 1e-10);
        S *= 1 + 1e-10;
        assert_true(sigma[n - 1] >= 1 / S);
        assert_true(sigma[0] / sigma[n - 1] <= sqrt((double)n) * S);
        for (size_t j = 0; j < n; j++) { /* bounds that only just pass */
            s.rounding[j] = 0.99 / (S * sqrt((double)n));
        }
        assert_ok(lr_find_rank(&s, &r, &lab, &why));
        assert_int_equal(r.rank, n);
    }
}

TEST(a_bad_stride_or_a_strength_with_no_penalty_is_refused) {
    lr_matrix F = trays(), R = new_matrix(3, 3);
    lr_fit fit;
    double theta[3];
    size_t rank;
    lr_fit_options o = {.strength = 1};
    assert_fails(lr_least_squares(F, seedling_y, o, &fit, &why), "penalty");
    o.strength = 0;
    for (F.stride = 0; F.stride < F.rows; F.stride++) {
        assert_fails(lr_least_squares(F, seedling_y, o, &fit, &why), "stride");
        assert_fails(lr_solve_qr(F, seedling_y, theta, R, &why), "stride");
        assert_fails(lr_solve_cholesky(F, seedling_y, theta, R, &why),
                     "stride");
        assert_fails(lr_solve_svd(F, seedling_y, theta, &rank, &why), "stride");
    }
}

/* The trays differ by 5/3, and their columns have equal spreads. */
TEST(the_trays_share_their_difference_and_spare_the_dose) {
    lr_fit fit = fitted(trays(), seedling_y, LR_AUTO);
    assert_int_equal(fit.solver, LR_SVD);
    const double expected[] = {7.0 / 6, 2, -5.0 / 6, 5.0 / 6};
    assert_all_close(fit.theta, expected, 4, 1e-13);
    assert_identified(trays(), seedling_y, 3, "nynn");
}

TEST(a_dependence_marks_exactly_the_coefficients_that_it_touches) {
    lr_random rng = lr_random_seed(12);
    for (int trial = 0; trial < 300; trial++) {
        size_t m = 6 + lr_below(&rng, 200);
        lr_matrix F = random_matrix(&rng, m, 4);
        double *y = random_vector(&rng, m), shift = trial % 2;
        double offset = pow(10, (double)lr_below(&rng, 9));
        for (size_t i = 0; i < m; i++) {
            LR_AT(F, i, 2) += offset;
            LR_AT(F, i, 3) = LR_AT(F, i, 0) / 3 - LR_AT(F, i, 1) + shift;
        }
        assert_identified(F, y, 4, shift > 0 ? "nnnyn" : "ynnyn");
    }
}

TEST(a_dependence_written_to_fifteen_digits_is_found) {
    lr_matrix F = MATRIX(4, 2, 31, 10.3333333333333, 32, 10.6666666666667, 34,
                         11.3333333333333, 35, 11.6666666666667);
    assert_identified(F, seedling_y, 2, "ynn");
}

TEST(a_column_that_is_constant_but_for_rounding_gets_no_slope) {
    lr_matrix F = MATRIX(5, 2, 1, 0.3, 2, 0.1 + 0.2, 4, 0.3, 6, 0.3, 7, 0.3);
    lr_fit fit = fitted(F, seedling_y, LR_AUTO);
    assert_all_close(fit.theta, VECTOR(1, 2), 2, 1e-13);
    assert_close(fit.theta[2], 0, 0);
    assert_identified(F, seedling_y, 2, "nyn");
}

TEST(a_wide_fit_passes_through_every_row_and_determines_nothing) {
    lr_random rng = lr_random_seed(13);
    lr_matrix F = random_matrix(&rng, 5, 9);
    lr_fit fit = fitted(F, seedling_y, LR_AUTO);
    assert_close(lr_norm(residuals(with_ones(F), seedling_y, fit.theta), 5), 0,
                 1e-12);
    assert_identified(F, seedling_y, 5, "nnnnnnnnnn");
    assert_identified(MATRIX(1, 1, 3), seedling_y, 1, "nn");
}

TEST(dependent_clocks_leave_filips_slopes_alone) {
    lr_random rng = lr_random_seed(20);
    dataset d = load_nist("filip");
    for (int trial = 0; trial < 10; trial++) {
        lr_matrix F = new_matrix(82, 13);
        lr_copy(powers_of(d.features, 10), lr_block(F, 0, 0, 82, 10));
        lr_copy(random_events(&rng, 82), lr_block(F, 0, 10, 82, 3));
        assert_identified(F, d.y, 13, "yyyyyyyyyyynnn");
        double *all = fitted(F, d.y, LR_AUTO).theta;
        double *two = fitted(lr_block(F, 0, 0, 82, 12), d.y, LR_AUTO).theta;
        assert_true(fewest_digits(all + 1, two + 1, 10) >= 4);
    }
}

TEST(a_column_that_barely_varies_leaves_the_dose_identified) {
    lr_matrix F = MATRIX(5, 2, 1, 1 - 2e-14, 2, 1, 4, 1, 6, 1, 7, 1 + 2e-14);
    lr_fit fit = fitted(F, VECTOR(3, 5, 9, 13, 15), LR_AUTO);
    assert_true(fit.identified[1]);
    assert_close(fit.theta[1], 2, 1e-12);
}

TEST(the_trap_is_seen_in_many_sorted_rows_beside_a_clock) {
    lr_random rng = lr_random_seed(21);
    size_t m = 40000;
    lr_matrix F = new_matrix(m, 4);
    for (size_t i = 0; i < m; i++) {
        LR_AT(F, i, 0) = 1767225600e3 + (double)lr_below(&rng, 1000);
        LR_AT(F, i, 1 + 3 * i / m) = 1.0;
    }
    assert_identified(F, random_vector(&rng, m), 4, "nynnn");
}

/* Two unit columns at an angle each have the sensitivity 1 / sin(angle). */
TEST(a_sensitivity_is_the_reciprocal_of_what_is_new) {
    lr_matrix F = MATRIX(4, 2, 1, 3, 1, 4, -1, -4, -1, -3);
    for (lr_solver solver = LR_AUTO; solver <= LR_SVD; solver++) {
        double *sensitivity = fitted(F, seedling_y, solver).sensitivity;
        assert_all_close(sensitivity + 1, VECTOR(sqrt(50), sqrt(50)), 2, 1e-12);
    }
}

static lr_status attempt(lr_matrix F, const double *y, lr_solver solver) {
    lr_fit fit;
    lr_fit_options options = {.solver = solver};
    lr_status status = lr_least_squares(F, y, options, &fit, &why);
    lr_fit_free(&fit);
    return status;
}

TEST(a_named_solver_that_cannot_be_accurate_says_so) {
    assert_fails(attempt(trays(), seedling_y, LR_QR), "qr solver cannot");
    assert_fails(attempt(trays(), seedling_y, LR_CHOLESKY), "cholesky solver");
    dataset d = monomials(9);
    lr_matrix powers = lr_block(d.features, 0, 1, 100, 9);
    assert_fails(attempt(powers, d.y, LR_CHOLESKY), "cholesky solver cannot");
    assert_ok(attempt(powers, d.y, LR_QR));
}

TEST(what_is_not_a_finite_number_is_refused) {
    const double *y = seedling_y;
    assert_fails(attempt(new_matrix(0, 1), y, LR_AUTO), "no rows");
    assert_fails(attempt(MATRIX(2, 1, 1, NAN), y, LR_AUTO), "feature 1");
    assert_fails(attempt(MATRIX(2, 1, 1, INFINITY), y, LR_SVD), "feature 1");
    assert_fails(attempt(MATRIX(2, 1, 1e308, 1.5e308), y, LR_QR), "too large");
    assert_fails(attempt(MATRIX(2, 1, 1, 2), VECTOR(1, NAN), LR_QR), "target");
    assert_fails(attempt(MATRIX(2, 1, 0, 1e-300), VECTOR(0, 1e300), LR_QR),
                 "slope 1");
}
