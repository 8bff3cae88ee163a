/* Tangled from chapters/appendices/live-models.nw; edit that file. Checksum 4128377343. */
#include "../scene.h"
#include <linreg/distributions.h>

/* Grows m seedlings, and gives their slope and its standard error. */
static double experiment(lr_random *rng, size_t m, double *error) {
    double x[50], y[50];
    for (size_t i = 0; i < m; i++) {
        x[i] = seedling_dose[i % 5];
        y[i] = 1 + 2 * x[i] + sqrt(14.0 / 3) * lr_normal(rng);
    }
    double slope = line_of(x, y, m).slope, sxx = lr_centred_product(x, x, m);
    double rss = lr_centred_product(y, y, m) - slope * slope * sxx;
    *error = sqrt(rss / (double)(m - 2) / sxx);
    return slope;
}

FIGURE(intervals) {
    double m = slider(linear("seedlings", 5, 50), 5, 5), missed = 0;
    bool student = one_of("margin", "t* se|1.96 se") == 0;
    double reach = student ? lr_t_critical(0.05, m - 2) : 1.96;
    lr_random rng = lr_random_seed(3 + presses("Fifty more"));
    panel(linear("experiment", 0, 51), linear("slope (cm/g)", -1, 5));
    marks(DASHES, INK, "the truth");
    draw_level(2);
    for (int k = 1; k <= 50; k++) {
        double error, slope = experiment(&rng, (size_t)m, &error);
        bool misses = fabs(slope - 2) > reach * error;
        marks(LINE, misses ? ORANGE : BLUE, "");
        draw_segment(k, slope - reach * error, k, slope + reach * error);
        if (misses) {
            marks(SQUARES, ORANGE, missed++ == 0 ? "a miss" : "");
            point(k, slope);
        }
    }
    reading("misses", missed);
    reading("expected", 50 * lr_t_tails(reach, m - 2));
}
