/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 1367695938. */
#include "experiments/support/california.h"
#include "experiments/support/shapes.h"
#include "support/check.h"
#include <linreg/solve.h>
#include <linreg/spectrum.h>

static walker random_problem(lr_random *rng) {
    size_t p = 1 + lr_below(rng, 6), m = 3 * p + lr_below(rng, 20);
    lr_matrix X = random_matrix(rng, m, p);
    for (size_t j = 0; j < p; j++) {
        lr_divide(lr_column(X, j), 1 + 4 * lr_uniform(rng), m);
    }
    return start(X, random_vector(rng, m));
}

static size_t passes_until(walker w, double rate, double tolerance) {
    lr_descent_options o = {.rate = rate, .tolerance = tolerance};
    o.most_passes = 1000000;
    lr_descent run;
    assert_ok(lr_descend(w.X, w.y, o, new_vector(w.X.cols), &run, &why));
    return run.passes;
}

TEST(descent_takes_exactly_the_predicted_number_of_steps) {
    lr_random rng = lr_random_seed(24);
    for (int trial = 0; trial < 100; trial++) {
        walker w = random_problem(&rng);
        lr_bowl bowl = bowl_of(w.X, w.y);
        double rate = (0.1 + 1.89 * lr_uniform(&rng)) / bowl.lambda[0];
        assert_close((double)passes_until(w, rate, 1e-5),
                     lr_predict_steps(bowl, bowl.pull, rate, 1e-10), 0);
        assert_close((double)steps_to_a_millionth(w, step, rate),
                     lr_predict_steps(bowl, bowl.gap, rate, 1e-6), 0);
    }
}

/* Adding 20 I keeps the eigenvectors, and makes every eigenvalue positive and
 * so a singular value. The assertions are about M itself. */
TEST(a_symmetric_matrix_has_orthonormal_eigenvectors) {
    lr_random rng = lr_random_seed(30);
    for (size_t p = 1; p <= 8; p++) {
        lr_matrix M = random_matrix(&rng, p, p), shifted = new_matrix(p, p);
        for (size_t k = 0; k < p * p; k++) {
            size_t i = k / p, j = k % p;
            LR_AT(M, j, i) = LR_AT(M, i, j);
        }
        lr_copy(M, shifted);
        for (size_t j = 0; j < p; j++) {
            LR_AT(shifted, j, j) += 20;
        }
        lr_spectrum s;
        assert_ok(lr_find_spectrum(shifted, new_vector(p), &s, &lab, &why));
        for (size_t k = 0; k < p; k++) {
            double *v = lr_column(s.V, k), *out = new_vector(p);
            lr_times(M, v, out);
            lr_axpy(20 - s.sigma[k], v, out, p);
            assert_close(lr_norm(out, p), 0, 1e-12);
            lr_transpose_times(s.V, v, out);
            out[k] -= 1;
            assert_close(lr_norm(out, p), 0, 1e-13);
        }
    }
}

TEST(the_seedlings_eigenvalues_set_the_limit) {
    const double rate[] = {0.01, 0.09, 0.093}, after[] = {0.0299, 1.17, 4.0e4};
    const double unit[] = {1e-4, 1e-2, 1e3};
    lr_bowl bowl = bowl_of(seedling_design(), seedling_y);
    assert_all_close(bowl.lambda, VECTOR(21.9632, 0.2368), 2, 5e-5);
    assert_close(2 / bowl.lambda[0], 0.0911, 5e-5);
    for (size_t k = 0; k < 3; k++) {
        walker w = seedlings_in_form(0);
        for (int t = 0; t < 80; t++) {
            step(&w, rate[k]);
        }
        assert_close(gap(&w), after[k], unit[k]);
        assert_close(lr_remaining(bowl, bowl.gap, rate[k], 80), gap(&w), 1e-6);
    }
    assert_true(isinf(lr_predict_steps(bowl, bowl.gap, 0.093, 1e-6)));
    assert_close(lr_predict_steps(bowl, bowl.gap, 0.05, 1), 0, 0);
}

TEST(six_forms_of_the_doses_take_the_known_numbers_of_steps) {
    const double kappa[] = {92.7661, 7860.5, 8649.2, 11.4, 5.2, 1};
    const double bound[] = {641, 54299, 59747, 79, 36, 7};
    const double steps[] = {312, 44923, 33639, 62, 32, 1};
    for (size_t k = 0; k < 6; k++) {
        walker w = seedlings_in_form(k);
        lr_bowl bowl = bowl_of(w.X, w.y);
        double rate = 1 / bowl.lambda[0];
        assert_close(kappa_of(bowl), kappa[k], k == 0 ? 5e-5 : 0.05);
        assert_close(ceil(kappa_of(bowl) / 2 * log(1e6)), bound[k], 0);
        assert_close(lr_predict_steps(bowl, bowl.gap, rate, 1e-6), steps[k], 0);
        assert_close((double)steps_to_a_millionth(w, step, rate), steps[k], 0);
    }
}

TEST(the_excess_cost_stays_under_its_bound_from_any_start) {
    lr_random rng = lr_random_seed(32);
    for (int trial = 0; trial < 40; trial++) {
        walker w = random_problem(&rng);
        w.theta = random_vector(&rng, w.X.cols);
        lr_bowl bowl = bowl_of(w.X, w.y);
        double kappa = kappa_of(bowl), first = gap(&w);
        for (int t = 1; t <= (int)ceil(kappa / 2 * log(1e4)); t++) {
            step(&w, 1 / bowl.lambda[0]);
            assert_true(gap(&w) / first <= pow(1 - 1 / kappa, 2 * t) + 1e-14);
        }
        assert_true(gap(&w) <= 1e-4 * first);
    }
}

TEST(dependent_columns_do_not_upset_the_prediction) {
    walker w = start(with_ones(trays()), seedling_y);
    lr_bowl bowl = bowl_of(w.X, w.y);
    assert_int_equal(bowl.count, 3);
    assert_close((double)steps_to_a_millionth(w, step, 0.05),
                 lr_predict_steps(bowl, bowl.gap, 0.05, 1e-6), 0);
}

TEST(the_patients_converge_below_the_limit_and_diverge_above_it) {
    walker w = start_standardised(load_diabetes());
    double largest = bowl_of(w.X, w.y).lambda[0];
    assert_close(largest, 4.024, 5e-4);
    assert_close(2 / largest, 0.497, 5e-4);
    assert_close(2 * largest, 8.048, 5e-4);
    assert_close(2 / (2 * largest), 0.2485, 5e-5);
    assert_true(passes_until(w, 0.9 * 2 / largest, 1e-4) > 0);
    lr_descent_options o = {.rate = 1.1 * 2 / largest, .most_passes = 100};
    lr_descent run;
    assert_fails(lr_descend(w.X, w.y, o, w.theta, &run, &why), "diverged");
}

/* The QR factor R gives the same steps as all the rows, at far less cost. */
TEST(california_is_hopeless_raw_and_quick_standardised) {
    dataset d = california_training(false);
    assert_int_equal(d.features.rows, 16512);
    lr_matrix X = with_ones(d.features), R = new_matrix(9, 9);
    double c[9], largest = bowl_of(X, d.y).lambda[0];
    assert_close(kappa_of(bowl_of(X, d.y)), 5.7e10, 1e9);
    assert_ok(lr_triangularise(X, d.y, R, c, &why));
    walker w = start(R, c);
    for (int t = 0; t < 20000; t++) {
        step(&w, 9 / (16512 * largest));
    }
    assert_true(score_on(d, w.theta).r2 < 0.1);

    w = start_standardised(d);
    lr_bowl bowl = bowl_of(w.X, w.y);
    assert_close(kappa_of(bowl), 44.6, 0.05);
    assert_int_equal(steps_to_a_millionth(w, step, 1 / bowl.lambda[0]), 169);
}

TEST(every_scaling_leads_back_to_the_same_coefficients) {
    lr_random rng = lr_random_seed(25);
    for (lr_scaling_kind kind = LR_CENTRE; kind <= LR_MIN_MAX; kind++) {
        lr_matrix F = random_matrix(&rng, 20, 4);
        double *y = random_vector(&rng, 20);
        lr_scaling scalings[4];
        double *theta = start(with_ones(scaled(F, kind, scalings)), y).best;
        lr_unscale(scalings, 4, theta);
        assert_all_close(theta, start(with_ones(F), y).best, 5, 1e-12);
        lr_matrix constant = scaled(MATRIX(2, 1, 0.1, 0.1), kind, NULL);
        assert_all_close(constant.data, VECTOR(0, 0), 2, 0);
    }
}

TEST(descent_as_a_solver_agrees_with_the_svd) {
    lr_random rng = lr_random_seed(26);
    for (int trial = 0; trial < 40; trial++) {
        size_t n = 1 + lr_below(&rng, 4), m = 3 * n + lr_below(&rng, 20);
        lr_matrix F = random_of_rank(&rng, m, n, trial % 4 ? 2 * n : 1);
        double *y = random_vector(&rng, m);
        lr_fit direct = fitted(F, y, LR_SVD);
        lr_fit walked = fitted(F, y, trial % 8 < 4 ? LR_GD : LR_SGD);
        assert_int_equal(walked.rank, direct.rank);
        assert_all_close(walked.theta, direct.theta, n + 1, 1e-7);
    }
}

TEST(descent_as_a_solver_copes_with_nothing_to_find) {
    lr_matrix x = MATRIX(4, 1, 0.1, 0.2, 0.3, 0.4);
    for (lr_solver solver = LR_GD; solver <= LR_SGD; solver++) {
        assert_close(fitted(x, VECTOR(1, 3, 3, 1), solver).theta[1], 0, 1e-12);
        assert_close(fitted(x, VECTOR(2, 2, 2, 2), solver).theta[1], 0, 0);
        assert_close(fitted(new_matrix(4, 1), x.data, solver).theta[0], 0.25,
                     1e-15);
    }
}
