/* Tangled from chapters/03-inference.nw; edit that file. Checksum 3813591378. */
#include "support/classical.h"
#include <stdlib.h>

static void screen_fertilisers(lr_random *rng) {
    double useless = 9000 * rejection_rate(rng, 5, 0, 9000);
    double good = 1000 * rejection_rate(rng, 5, 1, 1000);
    claim(fabs(useless - 450) < 65 && good < 500 && useless > good);
    show_value("false", "%.0f", useless);
    show_value("true", "%.0f", good);
    show_value("share", "%.0f", 100 * useless / (useless + good));
}

static void detect_a_trifle(lr_random *rng) {
    lr_estimate e = simulated_slope(rng, repeated_doses(100000), 0.02,
                                    lr_t_critical(0.05, 99998));
    claim(e.p < 1e-6 && e.high < 0.04);
    show_value("tiny_p", "%.0e", e.p);
    show_value("tiny_low", "%.3f", e.low);
    show_value("tiny_high", "%.3f", e.high);
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The largest p-value of the twenty that Holm's method rejects, or -1. */
static double holm_threshold(const double *values) {
    double *sorted = allocated(lr_copy_vector(&lab, values, 20));
    qsort(sorted, 20, sizeof *sorted, ascending);
    size_t k = holm_rejections(sorted, 20, 0.05);
    return k > 0 ? sorted[k - 1] : -1;
}

/* Per cent, for each rule. The first `good` fertilisers work. */
typedef struct {
    double family_wise[3], power[3];
} rates;

static rates test_families(lr_random *rng, size_t good) {
    lr_matrix X = repeated_doses(10);
    double t_star = lr_t_critical(0.05, 8), values[20];
    rates r = {{0}, {0}};
    for (int trial = 0; trial < 2000; trial++) {
        for (size_t k = 0; k < 20; k++) {
            values[k] = simulated_slope(rng, X, k < good ? 1.5 : 0, t_star).p;
        }
        double threshold[] = {0.05, 0.05 / 20, holm_threshold(values)};
        for (size_t rule = 0; rule < 3; rule++) {
            bool erred = false;
            for (size_t k = 0; k < 20; k++) {
                bool rejected = values[k] <= threshold[rule];
                erred = erred || (rejected && k >= good);
                r.power[rule] += rejected && k < good ? 0.05 / (double)good : 0;
            }
            r.family_wise[rule] += erred ? 0.05 : 0;
        }
    }
    return r;
}

int main(void) {
    lr_random rng = lr_random_seed(41);
    screen_fertilisers(&rng);
    detect_a_trifle(&rng);
    rates none = test_families(&rng, 0), ten = test_families(&rng, 10);
    const char *names[] = {"No correction", "Bonferroni", "Holm"};
    show_row("families", "Rule\tIf none works\tIf ten work\tPower");
    for (size_t k = 0; k < 3; k++) {
        claim(k == 0 || fmax(none.family_wise[k], ten.family_wise[k]) < 6.5);
        show_row("families", "%s\t%.0f\t%.0f\t%.0f", names[k],
                 none.family_wise[k], ten.family_wise[k], ten.power[k]);
    }
    claim(fabs(none.family_wise[0] - 64) < 4);
    claim(ten.power[0] > ten.power[2] && ten.power[2] > ten.power[1]);
    return 0;
}
