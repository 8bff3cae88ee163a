/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 3691242596. */
#include "experiments/support/walker.h"
#include "support/check.h"

TEST(the_gradient_matches_central_differences) {
    lr_random rng = lr_random_seed(22);
    for (size_t p = 1; p <= 20; p++) {
        lr_matrix X = random_matrix(&rng, 30, p);
        walker w = start(X, random_vector(&rng, 30));
        w.theta = random_vector(&rng, p);
        for (size_t j = 0; j < p; j++) {
            double estimate = central_difference(&w, j, 1e-4);
            cost(&w);
            assert_close(w.g[j], estimate, 1e-9);
        }
    }
}

static void step_in_turn(walker *w, double rate) {
    for (size_t j = 0; j < w->X.cols; j++) {
        cost(w); /* the mistake: this sees the coefficients already changed */
        w->theta[j] -= rate * w->g[j];
    }
}

TEST(the_first_two_steps_are_as_by_hand) {
    walker w = start(seedling_design(), seedling_y);
    assert_close(cost(&w), 52.3, 1e-13);
    assert_all_close(w.g, VECTOR(-9, -46.4), 2, 1e-13);
    lr_descent_options o = {.rate = 0.05, .most_passes = 1};
    lr_descent run;
    assert_fails(lr_descend(w.X, w.y, o, w.theta, &run, &why), "not converged");
    assert_int_equal(run.outcome, LR_OUT_OF_STEPS);
    assert_all_close(w.theta, VECTOR(0.45, 2.32), 2, 1e-14);
    assert_close(run.cost, 1.9327, 5e-5);
    lr_descend(w.X, w.y, o, w.theta, &run, NULL);
    assert_all_close(w.theta, VECTOR(0.4135, 2.0908), 2, 1e-14);
    assert_close(run.cost, 1.4464, 5e-5);
}

/* By hand, at zero, g'g = 2233.96 and g'Ag = 49064.552. */
TEST(one_step_lowers_the_cost_only_below_the_stated_rate) {
    const double fractions[] = {-0.01, 0.01, 0.5, 0.99, 1.01, 2};
    for (size_t k = 0; k < 6; k++) {
        double rate = fractions[k] * 2 * 2233.96 / 49064.552;
        walker w = start(seedling_design(), seedling_y);
        step(&w, rate);
        double change = -rate * 2233.96 + rate * rate * 49064.552 / 2;
        assert_close(cost(&w), 52.3 + change, 1e-11);
        assert_true((cost(&w) < 52.3) == (k >= 1 && k <= 3));
    }
}

TEST(updating_in_turn_takes_another_first_step) {
    walker w = start(seedling_design(), seedling_y);
    step_in_turn(&w, 0.05);
    assert_all_close(w.theta, VECTOR(0.45, 2.23), 2, 1e-14);
}

TEST(convergence_is_as_close_as_the_condition_number_promises) {
    lr_random rng = lr_random_seed(23);
    for (size_t p = 1; p <= 12; p++) {
        lr_matrix X = random_matrix(&rng, 40, p);
        walker w = start(X, random_vector(&rng, 40));
        lr_descent_options o = {.rate = 0.3, .tolerance = 1e-8};
        o.most_passes = 10000;
        lr_descent run;
        assert_ok(lr_descend(w.X, w.y, o, w.theta, &run, &why));
        assert_int_equal(run.outcome, LR_CONVERGED);
        double bound = pow(condition_of(w.X), 2) * 1e-8 * lr_norm(w.best, p);
        lr_axpy(-1, w.theta, w.best, p);
        assert_true(lr_norm(w.best, p) <= bound);
        assert_ok(lr_descend(w.X, w.y, o, w.theta, &run, &why));
        assert_int_equal(run.passes, 0);
    }
}

TEST(a_diverging_run_says_so_and_leaves_finite_coefficients) {
    const double rates[] = {0.0912, 0.093, 1, 1e200, INFINITY};
    for (size_t k = 0; k < 15; k++) {
        walker w = start(seedling_design(), seedling_y);
        lr_descent_options o = {.rate = rates[k % 5], .most_passes = 100000};
        o.batch = k / 5;
        o.rate *= o.batch > 0 ? 3 : 1;
        lr_descent run;
        assert_fails(lr_descend(w.X, w.y, o, w.theta, &run, &why), "diverged");
        assert_int_equal(run.outcome, LR_DIVERGED);
        assert_close(cost(&w), run.cost, 0);
        assert_true(run.cost <= 52.3);
    }
}

TEST(descent_refuses_what_it_cannot_start_on) {
    lr_matrix X = seedling_design();
    double theta[2] = {0};
    lr_descent run;
    lr_descent_options o = {.most_passes = 10};
    assert_fails(lr_descend(X, seedling_y, o, theta, &run, &why), "rate");
    o.rate = 0.05;
    X.data[7] = NAN;
    assert_fails(lr_descend(X, seedling_y, o, theta, &run, &why), "missing");
    assert_all_close(theta, VECTOR(0, 0), 2, 0);
}
