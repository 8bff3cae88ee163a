/* Tangled from chapters/10-categories.nw; edit that file. Checksum 3871095659. */
#include "support/models.h"
#include <linreg/distributions.h>
#include <linreg/inference.h>
#include <linreg/moments.h>

#define PLANTS 90

/* The columns are the dose and the light. Growth depends on the light alone. */
static dataset grow(lr_random *rng, bool randomised) {
    dataset d = {new_matrix(PLANTS, 2), random_vector(rng, PLANTS), NULL};
    for (size_t i = 0; i < PLANTS; i++) {
        double light = LR_AT(d.features, i, 1) = (double)(i % 3);
        double favour = randomised ? floor(3 * lr_uniform(rng)) : light;
        LR_AT(d.features, i, 0) = 0.5 + 2 * favour + 3 * lr_uniform(rng);
        d.y[i] += 4 + 4 * light;
    }
    return d;
}

/* Fits the first n features, and tests the dose's slope. */
static lr_estimate test_dose(dataset d, size_t n, double **theta) {
    lr_matrix F = lr_block(d.features, 0, 0, PLANTS, n);
    lr_fit fit;
    lr_covariance u;
    must(lr_least_squares(F, d.y, (lr_fit_options){0}, &fit, &why));
    must(lr_infer(&fit, F, LR_CLASSICAL, &u, &lab, &why));
    *theta = allocated(lr_copy_vector(&lab, fit.theta, n + 1));
    lr_fit_free(&fit);
    double error = lr_standard_error(&u, (const double[]){0, 1, 0});
    return lr_t_test(&u, (*theta)[1], error, lr_t_critical(0.05, (double)u.nu));
}

static void show_one_garden(lr_random *rng) {
    dataset d = grow(rng, false);
    double *x = lr_column(d.features, 0), *z = lr_column(d.features, 1), *a, *b;
    lr_estimate alone = test_dose(d, 1, &a), both = test_dose(d, 2, &b);
    claim(both.low < 0 && both.high > 0 && alone.p < 1e-10);
    for (size_t i = 0; i < PLANTS; i++) {
        show_point(text("light_%zu", i % 3), "%g %g", x[i], d.y[i]);
    }
    show_point("alone", "0 %g\n8 %g", a[0], a[0] + 8 * a[1]);
    for (int light = 0; light < 3; light++) {
        double from = 0.5 + 2 * light, base = b[0] + light * b[2];
        show_point("within", "%g %g\n%g %g\n", from, base + from * b[1],
                   from + 3, base + (from + 3) * b[1]);
    }
    double ratio =
        lr_centred_product(x, z, PLANTS) / lr_centred_product(x, x, PLANTS);
    claim(fabs(4 * ratio - alone.value) < 0.15);
    show_value("ratio", "%.3f", ratio);
    show_value("bias", "%.2f", 4 * ratio);
    show_value("confounded", "%.2f", alone.value);
    show_value("confounded_p", "%.0e", alone.p);
    show_value("controlled_low", "%.2f", both.low);
    show_value("controlled_high", "%.2f", both.high);
}

int main(void) {
    lr_random rng = lr_random_seed(101);
    show_one_garden(&rng);
    const char *names[] = {"The gardener\tdose", "The gardener\tdose and light",
                           "Chance\tdose", "Chance\tdose and light"};
    show_row("table", "Doses chosen by\tFeatures\tMean slope\tIts spread\t"
                      "Significant (%%)");
    double spread[4];
    for (size_t k = 0; k < 4; k++) {
        double slopes[500], rate = 0, *theta;
        for (size_t trial = 0; trial < 500; trial++) {
            lr_estimate e = test_dose(grow(&rng, k / 2), 1 + k % 2, &theta);
            slopes[trial] = e.value;
            rate += e.p < 0.05 ? 0.2 : 0;
        }
        double mean = lr_mean(slopes, 500);
        spread[k] = sqrt(lr_centred_product(slopes, slopes, 500) / 499);
        claim(k == 0 ? rate > 99.9 : fabs(rate - 5) < 3 && fabs(mean) < 0.03);
        show_row("table", "%s\t%.2f\t%.2f\t%.0f", names[k],
                 round(100 * mean) / 100 + 0.0, spread[k], rate);
    }
    claim(spread[3] < spread[1] && spread[3] < spread[2]);
    return 0;
}
