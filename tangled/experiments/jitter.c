/* Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 4178589653. */
#include "support/shapes.h"

static lr_random rng;

static walker many_seedlings(void) {
    lr_matrix x = new_matrix(200, 1);
    double *y = new_vector(200);
    for (size_t i = 0; i < 200; i++) {
        x.data[i] = 1 + 6 * lr_uniform(&rng);
        y[i] = 1 + 2 * x.data[i] + 3 * lr_normal(&rng);
    }
    return start(with_ones(scaled(x, LR_CENTRE, NULL)), y);
}

static void show_paths(walker w) {
    const size_t batches[] = {200, 20, 1};
    double costs[5], least = cost(&w) - gap(&w);
    size_t rows[200];
    for (size_t k = 0; k < 5; k++) {
        costs[k] = least + 1.5 * (double)((k + 1) * (k + 1));
    }
    show_contours("bowl", w.X, w.y, costs, 5);
    for (size_t i = 0; i < 200; i++) {
        rows[i] = i;
    }
    for (size_t k = 0; k < 3; k++) {
        size_t b = batches[k];
        double theta[] = {4, -2};
        for (size_t seen = 0; seen <= 1000; seen += b) {
            if (seen % 200 == 0) {
                lr_shuffle(&rng, rows, 200);
            }
            show_point(text("path_%zu", k), "%g %g", theta[0], theta[1]);
            lr_batch_gradient(w.X, w.y, theta, rows + seen % 200, b, w.g);
            lr_axpy(-0.06, w.g, theta, 2);
        }
    }
}

/* The rate falls like 1 / t^power. Returns the last mean excess cost. */
static double show_runs(const char *key, walker w, double rate, int power,
                        double level) {
    double theta[40][2] = {{0}}, next = 1, mean = 0;
    for (int t = 1; t <= 50000; t++) {
        double now = rate / pow(1 + rate * (t - 1), power);
        for (size_t run = 0; run < 40; run++) {
            size_t row = lr_below(&rng, 200);
            lr_batch_gradient(w.X, w.y, theta[run], &row, 1, w.g);
            lr_axpy(-now, w.g, theta[run], 2);
        }
        if (t >= next) {
            mean = 0;
            for (size_t run = 0; run < 40; run++) {
                w.theta = theta[run];
                mean += gap(&w) / 40;
            }
            show_point(key, "%d %g %g", t, mean, level);
            next *= 1.25;
        }
    }
    return mean;
}

int main(void) {
    rng = lr_random_seed(29);
    walker w = many_seedlings();
    show_paths(w);

    double *r = residuals(w.X, w.y, w.best), S2 = 0;
    for (size_t i = 0; i < 200; i++) {
        S2 += r[i] * r[i] * lr_longest_row(lr_block(w.X, i, 0, 1, 2)) / 200;
    }
    for (int k = 0; k < 3; k++) {
        double rate = 0.03 / pow(10, k), level = rate * S2 / 4;
        double last = show_runs(text("floor_%d", k), w, rate, 0, level);
        claim(last > level / 1.5 && last < level * 1.5);
    }
    double steady = show_runs("constant", w, 0.03, 0, 0);
    claim(show_runs("harmonic", w, 0.03, 1, 0) < steady / 100);
    claim(show_runs("hasty", w, 0.03, 2, 0) > steady);
    return 0;
}
