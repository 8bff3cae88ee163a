/* Tangled from chapters/03-inference.nw; edit that file. Checksum 834801300. */
#include "support/classical.h"

typedef enum { SOUND,
               SKEWED,
               UNEQUAL,
               SHARED,
               BIASED } fault;

/* In units of sigma. `tray` is shared by all the seedlings with this dose. */
static double draw_error(lr_random *rng, fault f, double dose, double tray) {
    double own = lr_normal(rng);
    switch (f) {
    case SKEWED:
        return -log(1 - lr_uniform(rng)) - 1;
    case UNEQUAL:
        return own * fabs(dose - 4) / sqrt(5.2);
    case SHARED:
        return (own + tray) / sqrt(2);
    case BIASED:
        return own + 0.15 * (dose - 4);
    default:
        return own;
    }
}

/* A hundred rows are fitted, and row 104 is the new seedling at seven grams. */
static void show_fault(lr_random *rng, fault f, const char *name) {
    lr_matrix X = repeated_doses(105);
    double t_star = lr_t_critical(0.05, 98), a[] = {1, 7}, y[105];
    double slope = 0, above = 0, below = 0, mean = 0;
    for (int trial = 0; trial < 2000; trial++) {
        double *trays = random_vector(rng, 5);
        for (size_t i = 0; i < 105; i++) {
            double dose = LR_AT(X, i, 1);
            y[i] = 1 + 2 * dose +
                   sqrt(14.0 / 3) * draw_error(rng, f, dose, trays[i % 5]);
        }
        linear_fit fit = fit_linear_model(lr_block(X, 0, 0, 100, 2), y);
        lr_estimate e = test_coefficient(fit, 1, t_star);
        double error = y[104] - lr_dot(a, fit.theta, 2);
        double margin = prediction_margin(fit, a, t_star);
        slope += e.low <= 2 && 2 <= e.high;
        above += error > margin;
        below += error < -margin;
        mean += e.value / 2000;
    }
    double coverage = slope / 20, predicted = 100 - (above + below) / 20;
    claim(f <= SKEWED ? fabs(coverage - 95) < 1.6 : coverage < 92);
    claim(f == UNEQUAL ? predicted < 90 : fabs(predicted - 95) < 2);
    claim((fabs(mean - 2) < 0.03) == (f != BIASED));
    claim(f != SKEWED || below == 0);
    show_row("coverage", "%s\t%.0f\t%.0f", name, coverage, predicted);
}

int main(void) {
    lr_random rng = lr_random_seed(40);
    show_row("coverage", "Assumption broken\tHow\tSlope\tNew seedling");
    show_fault(&rng, SOUND, "None\t");
    show_fault(&rng, SKEWED, "4. Normality\tErrors are skewed upwards");
    show_fault(&rng, UNEQUAL,
               "3. Constant variance\tExtreme doses are noisier");
    show_fault(&rng, SHARED, "2. No correlation\tEach dose has its own tray");
    show_fault(&rng, BIASED, "1. Zero mean\tLarger doses get more light");
    return 0;
}
