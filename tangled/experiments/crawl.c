/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 803387489. */
#include "lib/fit/coordinate-descent.h"
#include "support/penalties.h"

/* With a key, this also plots the violation before each round. */
static int rounds_to_settle(lr_lasso *s, bool exact, const char *key) {
    int rounds = 0;
    for (double next = 1;; rounds++) {
        bool settled = lr_lasso_satisfies_kkt(s);
        if (key != NULL && (rounds >= next || settled)) {
            double worst = fmax(lr_lasso_violation(s), 1e-15);
            show_point(key, "%d %g", rounds, worst);
            next *= 1.15;
        }
        if (settled) {
            return rounds;
        }
        must(lr_lasso_sweep(s, &why));
        if (exact) {
            must(lr_lasso_solve_active(s, &why));
        }
    }
}

static lr_lasso at_zero(dataset d, double alpha) {
    lr_lasso s;
    must(lr_lasso_start(&s, d.features, d.y, &lab, &why));
    s.l1 = alpha;
    return s;
}

static int count_active(const double *w, size_t n) {
    int count = 0;
    for (size_t j = 0; j < n; j++) {
        count += w[j] != 0;
    }
    return count;
}

static void show_cold_start(lr_random *rng) {
    dataset d = {.features = random_matrix(rng, 50, 500)};
    d.y = random_vector(rng, 50);
    lr_lasso cold = at_zero(d, lr_alpha_max(d.features, d.y) / 100);
    must(lr_lasso_sweep(&cold, &why));
    int kept = count_active(lasso(d.features, d.y, cold.l1, 1), 500);
    claim(count_active(cold.w, 500) > 2 * kept);
    show_value("admitted", "%d", count_active(cold.w, 500));
    show_value("kept", "%d", kept);
}

int main(void) {
    lr_random rng = lr_random_seed(40);
    dataset d = {correlated(&rng, 100, 20, 0.99), new_vector(100), NULL};
    lr_times(d.features, random_vector(&rng, 20), d.y);
    lr_axpy(0.1, random_vector(&rng, 100), d.y, 100);
    d = centred(d, LR_STANDARDISE);
    lr_lasso plain = at_zero(d, 0.002), exact = at_zero(d, 0.002);
    show_value("sweeps", "%d", rounds_to_settle(&plain, false, "plain"));
    show_value("rounds", "%d", rounds_to_settle(&exact, true, "exact"));

    lr_lasso hasty = at_zero(d, 0.002);
    int sweeps = 0;
    double *change;
    do {
        change = allocated(lr_copy_vector(&lab, hasty.w, 20));
        must(lr_lasso_sweep(&hasty, &why));
        lr_axpy(-1, hasty.w, change, 20);
        sweeps++;
    } while (largest_absolute(change, 20) >
             1e-4 * largest_absolute(hasty.w, 20));
    lr_axpy(-1, exact.w, hasty.w, 20);
    double error =
        largest_absolute(hasty.w, 20) / largest_absolute(exact.w, 20);
    claim(error > 0.005);
    show_value("stopped_at", "%d", sweeps);
    show_value("stopped_error", "%.1f per cent", 100 * error);
    show_cold_start(&rng);
    return 0;
}
