/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1772162596. */
#include "experiments/support/sums-of-squares.h"
#include "support/check.h"

static lr_estimate level_effect(linear_fit within, lr_matrix means,
                                const double *size, size_t g) {
    size_t n = means.rows - 1;
    double *d = new_vector(n + 1);
    for (size_t j = 0; j <= n; j++) {
        d[j] = LR_AT(means, j, g) - LR_AT(means, j, 0);
    }
    double of_means = within.sigma * sqrt(1 / size[g] + 1 / size[0]);
    return (lr_estimate){d[n] - lr_dot(d, within.theta, n),
                         .error = hypot(of_means, standard_error(within, d))};
}

TEST(the_level_means_give_every_dummy_variable_its_error) {
    const size_t m = 60, n = 3, L = 8;
    lr_random rng = lr_random_seed(23);
    size_t level[60];
    lr_groups groups = {L, level};
    lr_matrix X = new_matrix(m, L + n), means = new_matrix(n + 1, L);
    double *y = new_vector(m), *size = new_vector(L);
    for (size_t i = 0; i < m; i++) {
        size_t g = level[i] = i < L ? i : lr_below(&rng, L);
        LR_AT(X, i, 0) = LR_AT(X, i, g) = 1;
        size[g] += 1;
        for (size_t j = 0; j <= n; j++) {
            double *x = j < n ? &LR_AT(X, i, L + j) : &y[i];
            *x = lr_normal(&rng) + sin((double)(g * (j + 1)));
            LR_AT(means, j, g) += (*x - LR_AT(means, j, g)) / size[g];
        }
    }
    linear_fit whole = fit_linear_model(X, y);
    linear_fit within = fit_within(groups, lr_block(X, 0, L, m, n), y);
    for (size_t g = 1; g < L; g++) {
        lr_estimate e = level_effect(within, means, size, g);
        assert_close(e.value, whole.theta[g], 1e-12);
        assert_close(e.error, test_coefficient(whole, g, 0).error, 1e-12);
    }
}
