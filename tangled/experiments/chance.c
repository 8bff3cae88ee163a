/* Tangled from chapters/appendices/probability.nw; edit that file. Checksum 1758105414. */
#include "support/lab.h"
#include <linreg/distributions.h>

/* Minus the logarithm of a uniform variable has mean 1 and variance 1. */
static void show_means(lr_random *rng, size_t m) {
    double *means = new_vector(40000), upper = 0;
    for (size_t k = 0; k < 40000; k++) {
        for (size_t i = 0; i < m; i++) {
            means[k] += (-log(1 - lr_uniform(rng)) - 1) / sqrt((double)m);
        }
        upper += means[k] > 2 ? 1 / 40000.0 : 0;
    }
    show_histogram(text("means_%zu", m), means, 40000, -4, 4, 32);
    show_value(text("upper_%zu", m), "%.3f", upper);
}

int main(void) {
    lr_random rng = lr_random_seed(61);
    show_means(&rng, 1);
    show_means(&rng, 5);
    show_means(&rng, 50);
    show_value("upper_gauss", "%.3f", erfc(sqrt(2)) / 2);
    show_value("critical_3", "%.2f", lr_t_critical(0.05, 3));
    show_value("critical_10", "%.2f", lr_t_critical(0.05, 10));
    show_value("critical_100", "%.2f", lr_t_critical(0.05, 100));
    claim(fabs(erf(sqrt(0.5)) - 0.68) < 0.005);
    show_value("critical_gauss", "%.2f", lr_normal_quantile(0.975));
    for (int k = 0; k <= 80; k++) {
        double t = k / 10.0;
        show_point("tails", "%g %g %g %g %g", t, lr_t_tails(t, 3),
                   lr_t_tails(t, 10), lr_t_tails(t, 100), erfc(t / sqrt(2)));
    }
    return 0;
}
