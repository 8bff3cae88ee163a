/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 3751978087. */
#include "support/penalties.h"
#include "support/rivals.h"

static void show_turning(void) {
    for (int k = 1; k <= 90; k++) {
        double slope = k / 20.0, y_hat[5];
        for (size_t i = 0; i < 5; i++) {
            y_hat[i] = 9 + slope * (seedling_x[i] - 4);
        }
        double r2 = r2_of(seedling_y, y_hat, 5);
        double share = explained_share(seedling_y, y_hat, 5);
        show_point("turning", "%g %g %g %g", slope, r2, share,
                   squared_correlation(seedling_y, y_hat, 5));
        if (k == 50) {
            claim(share > 1);
            show_value("steep_share", "%.2f", share);
            show_value("steep_r2", "%.2f", r2);
        }
    }
}

static double show_swapped(lr_matrix F, const double *y) {
    double *y_hat = fitted_values(F, y);
    double r2 = r2_of(y, y_hat, F.rows), swapped = r2_of(y_hat, y, F.rows);
    claim(fabs(swapped - (2 * r2 - 1) / r2) < 1e-10);
    show_point("swapped", "%g %g", r2, swapped);
    return swapped;
}

static void show_swapping(void) {
    dataset d = load_diabetes(), five = seedling_rows();
    show_value("swapped", "%.4f", show_swapped(five.features, five.y));
    show_swapped(d.features, d.y);
    const size_t alone[] = {2, 3, 9};
    for (size_t k = 0; k < 3; k++) {
        show_swapped(lr_block(d.features, 0, alone[k], 442, 1), d.y);
    }
    show_value("swapped_weak", "%.1f", (2 * 0.094 - 1) / 0.094);
}

static void show_small_sets(void) {
    dataset training, test;
    split_diabetes(&training, &test);
    size_t m = test.features.rows, order[111];
    double *theta = new_vector(11), *scores = new_vector(5000), negative = 0;
    theta[0] = lr_mean(training.y, training.features.rows);
    claim(m == 111 && score_on(test, theta).r2 < 0);
    show_value("baseline", "%.4f", score_on(test, theta).r2);
    theta = fitted(training.features, training.y, LR_QR).theta;
    double *r = residuals(with_ones(test.features), test.y, theta);
    lr_random rng = lr_random_seed(65);
    for (size_t i = 0; i < 111; i++) {
        order[i] = i;
    }
    for (size_t k = 0; k < 5000; k++) {
        double some_y[10], some_r[10];
        lr_shuffle(&rng, order, 111);
        for (size_t i = 0; i < 10; i++) {
            some_y[i] = test.y[order[i]];
            some_r[i] = r[order[i]];
        }
        scores[k] = lr_score_residuals(some_y, some_r, 10).r2;
        negative += scores[k] < 0 ? 1 : 0;
    }
    show_histogram("small", scores, 5000, -2, 1, 30);
    show_value("negative_share", "%.0f", negative / 50);
    claim(lr_mean(scores, 5000) < score_on(test, theta).r2 - 0.1);
    show_value("average_small", "%.2f", lr_mean(scores, 5000));
}

static void show_origin(void) {
    for (int raise = 0; raise <= 30; raise++) {
        dataset d = seedling_rows();
        lr_axpy(raise, seedling_design().data, d.y, 5);
        lr_fit_options o = {.no_intercept = true};
        lr_fit fit = fitted_with(d.features, d.y, o);
        lr_score score = lr_score_residuals(d.y, fit.residuals, 5);
        double uncentred = 1 - score.rss / lr_dot(d.y, d.y, 5);
        claim(uncentred > 0.8 && score.rss > 14);
        show_point("origin", "%d %g %g", raise, score.r2, uncentred);
        if (raise == 0) {
            claim(uncentred > 104.0 / 118);
            show_value("growth_uncentred", "%.2f", uncentred);
        } else if (raise == 20) {
            show_point("origin_line", "0 0\n8 %g", 8 * fit.theta[1]);
            show_value("origin_r2", "%.2f", score.r2);
            show_value("origin_uncentred", "%.2f", uncentred);
        }
    }
}

static void show_ranges(void) {
    lr_random rng = lr_random_seed(66);
    const double widths[] = {8, 3, 1};
    double *noise = random_vector(&rng, 60), x[60], y[60];
    for (size_t k = 0; k < 3; k++) {
        for (size_t i = 0; i < 60; i++) {
            x[i] = 4 + widths[k] * (((double)i + 0.5) / 60 - 0.5);
            y[i] = 1 + 2 * x[i] + 1.5 * noise[i];
            show_point("ranges", "%zu %g %g", k, x[i], y[i]);
        }
        double *y_hat = fitted_values((lr_matrix){x, 60, 1, 60}, y);
        show_point("range_scores", "%zu %.2f", k, r2_of(y, y_hat, 60));
    }
}

static void show_constant(void) {
    double sum = 0;
    for (int i = 0; i < 13; i++) {
        sum += 2.2;
    }
    double error = sum / 13 - 2.2, tss = 13 * error * error;
    double residual = 2.2 - nextafter(2.2, 0);
    claim(tss > 0);
    show_value("mean_error", "%.0e", fabs(error));
    show_value("naive_tss", "%.0e", tss);
    show_value("naive_exact", "%.0f", 1 - 0 / tss);
    show_value("naive_next", "%.2g", 1 - 13 * residual * residual / tss);
}

int main(void) {
    lr_matrix x = seedling_rows().features;
    double r2 = r2_of(seedling_y, fitted_values(x, seedling_y), 5);
    show_value("r2", "%.4f", r2);
    show_value("adjusted", "%.4f", lr_adjusted_r2(r2, 5, 2));
    r2 = r2_of(seedling_y, fitted_values(powers_of(x, 2), seedling_y), 5);
    show_value("parabola_r2", "%.4f", r2);
    show_value("parabola_adjusted", "%.4f", lr_adjusted_r2(r2, 5, 3));
    show_turning();
    show_swapping();
    show_small_sets();
    show_origin();
    show_ranges();
    show_constant();
    return 0;
}
