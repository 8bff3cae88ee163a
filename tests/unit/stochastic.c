/* Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 521001801. */
#include "experiments/support/california.h"
#include "experiments/support/shapes.h"
#include "support/check.h"

static double squared_distance(const double *a, const double *b) {
    return pow(a[0] - b[0], 2) + pow(a[1] - b[1], 2);
}

/* Runs from zero, and leaves the result in the walker. */
static lr_outcome outcome_of(walker *w, lr_descent_options o) {
    lr_descent run;
    w->theta = new_vector(w->X.cols);
    lr_descend(w->X, w->y, o, w->theta, &run, NULL);
    return run.outcome;
}

TEST(a_batch_is_unbiased_and_two_rows_halve_the_variance) {
    walker w = start(seedling_design(), seedling_y);
    double mean[2] = {0}, of_one = 0, of_two = 0, g_bar[2];
    cost(&w);
    for (size_t k = 0; k < 25; k++) {
        size_t rows[] = {k / 5, k % 5};
        lr_batch_gradient(w.X, w.y, w.theta, rows, 1, g_bar);
        of_one += squared_distance(g_bar, w.g) / 25;
        lr_batch_gradient(w.X, w.y, w.theta, rows, 2, g_bar);
        of_two += squared_distance(g_bar, w.g) / 25;
        lr_axpy(1.0 / 25, g_bar, mean, 2);
    }
    assert_all_close(mean, w.g, 2, 1e-13);
    assert_close(of_two, of_one / 2, 1e-10);
}

TEST(one_step_on_the_third_seedling_is_as_by_hand) {
    walker w = start(lr_block(seedling_design(), 2, 0, 1, 2), seedling_y + 2);
    outcome_of(&w, (lr_descent_options){0.05, .most_passes = 1, .batch = 1});
    assert_all_close(w.theta, VECTOR(0.55, 2.2), 2, 1e-15);
}

TEST(a_rate_of_one_over_t_gives_the_mean_in_one_pass) {
    walker w = start(with_ones(new_matrix(5, 0)), seedling_y);
    lr_descent_options o = {1, .most_passes = 1, .batch = 1, .decay = 1};
    for (o.seed = 0; o.seed < 5; o.seed++) {
        outcome_of(&w, o);
        assert_close(w.theta[0], 9, 1e-14);
    }
}

/* At a tiny rate, a pass is one full step at m / b times that rate. */
TEST(a_short_last_batch_gets_no_extra_weight) {
    walker w = start(seedling_design(), seedling_y);
    outcome_of(&w, (lr_descent_options){1e-9, .most_passes = 1, .batch = 4});
    assert_all_close(w.theta, VECTOR(1.25e-9 * 9, 1.25e-9 * 46.4), 2, 1e-14);
}

/* Each count has a standard deviation of 29. */
TEST(every_order_of_three_is_equally_likely) {
    lr_random rng = lr_random_seed(27);
    double counts[9] = {0};
    for (int trial = 0; trial < 6000; trial++) {
        size_t rows[] = {0, 1, 2};
        lr_shuffle(&rng, rows, 3);
        counts[3 * rows[0] + rows[1]]++;
    }
    assert_all_close(counts, VECTOR(0, 1e3, 1e3, 1e3, 0, 1e3, 1e3, 1e3, 0), 9,
                     110);
}

/* With only an intercept, lambda is 1, and S^2 is TSS / m = 118 / 5 at every
 * theta. The long-run mean has a standard error near 1.5 per cent. */
TEST(the_excess_cost_settles_at_the_noise_floor) {
    lr_random rng = lr_random_seed(31);
    for (size_t b = 1; b <= 4; b += 3) {
        walker w = start(with_ones(new_matrix(5, 0)), seedling_y);
        double rate = b == 1 ? 0.1 : 0.5, mean = 0;
        size_t rows[4];
        w.theta[0] = 9;
        for (int t = 0; t < 100000; t++) {
            for (size_t k = 0; k < b; k++) {
                rows[k] = lr_below(&rng, 5);
            }
            lr_batch_gradient(w.X, w.y, w.theta, rows, b, w.g);
            w.theta[0] -= rate * w.g[0];
            mean += gap(&w) / 100000;
        }
        double expected = rate * 23.6 / (double)b / (2 * (2 - rate));
        assert_close(mean / expected, 1, 0.045);
    }
}

TEST(a_constant_rate_stalls_and_decay_or_svrg_goes_on) {
    lr_random rng = lr_random_seed(28);
    for (size_t batch = 1; batch <= 7; batch += 3) {
        lr_matrix X = random_matrix(&rng, 50, 3);
        walker w = start(X, random_vector(&rng, 50));
        lr_descent_options o = {.rate = 0.05, .tolerance = 1e-10};
        o.most_passes = 3000;
        o.batch = batch;
        assert_int_equal(outcome_of(&w, o), LR_OUT_OF_STEPS);
        double stalled = gap(&w), *first = w.theta;
        outcome_of(&w, o);
        assert_all_close(w.theta, first, 3, 0);
        o.decay = 0.01; /* safely below the rate times lambda_min */
        outcome_of(&w, o);
        assert_true(gap(&w) < stalled / 100);
        o.decay = 0;
        o.anchored = true;
        assert_int_equal(outcome_of(&w, o), LR_CONVERGED);
        assert_all_close(w.theta, w.best, 3, 1e-9);
    }
}

TEST(one_long_row_upsets_california_until_it_is_logged) {
    lr_descent_options o = {.rate = 0.001, .most_passes = 20, .batch = 1};
    walker raw = start_standardised(california_training(false));
    assert_close(lr_longest_row(raw.X), 11469, 1);
    assert_int_equal(outcome_of(&raw, o), LR_DIVERGED);
    walker logged = start_standardised(california_training(true));
    assert_int_equal(outcome_of(&logged, o), LR_OUT_OF_STEPS);
    assert_true(gap(&logged) < 0.01);
}
