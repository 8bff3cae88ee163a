/* Tangled from chapters/03-inference.nw; edit that file. Checksum 2366464768. */
#include "support/classical.h"

static void show_p_values(lr_random *rng, const char *key, double slope) {
    lr_matrix X = seedling_design();
    double *values = new_vector(5000), t_star = lr_t_critical(0.05, 3);
    for (size_t k = 0; k < 5000; k++) {
        values[k] = simulated_slope(rng, X, slope, t_star).p;
    }
    show_histogram(key, values, 5000, 0, 1, 20);
}

/* Each point of a curve sees the same noise, which keeps the curve smooth. */
static void show_power(size_t m) {
    for (int k = 0; k <= 10; k++) {
        lr_random rng = lr_random_seed(38);
        show_point(text("curve_%zu", m), "%g %g", k / 4.0,
                   rejection_rate(&rng, m, k / 4.0, 1000));
    }
    lr_random rng = lr_random_seed(39);
    double power = rejection_rate(&rng, m, 1, 5000);
    claim(m == 5 ? power < 0.4 : power > 0.8);
    show_value(text("power_%zu", m), "%.0f", 100 * power);
}

static void show_shuffles(lr_random *rng) {
    double shuffled = permutation_test(rng, seedling_x, seedling_y, 5, 9999);
    claim(shuffled < 0.05);
    show_value("shuffled", "%.3f", shuffled);
    dataset d = load_diabetes();
    lr_matrix sex = lr_block(d.features, 0, 1, d.features.rows, 1);
    linear_fit fit = fit_linear_model(with_ones(sex), d.y);
    double by_t = test_coefficient(fit, 1, 2).p;
    shuffled = permutation_test(rng, sex.data, d.y, sex.rows, 9999);
    claim(fabs(shuffled - by_t) < 0.02);
    show_value("sex_shuffled", "%.3f", shuffled);
    show_value("sex_t", "%.3f", by_t);
}

int main(void) {
    lr_random rng = lr_random_seed(37);
    double rate = rejection_rate(&rng, 5, 0, 10000);
    claim(fabs(rate - 0.05) < 0.008);
    show_value("false_alarms", "%.1f", 100 * rate);
    show_p_values(&rng, "null", 0);
    show_p_values(&rng, "alternative", 1);
    for (size_t m = 5; m <= 20; m *= 2) {
        show_power(m);
    }
    show_shuffles(&rng);
    return 0;
}
