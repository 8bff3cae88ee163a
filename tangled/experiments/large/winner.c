/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1376938678. */
#include "../support/folds.h"
#include <linreg/descent.h>

/* Only the first two columns matter, with slopes of 1. */
static dataset draw(lr_random *rng, size_t m, size_t n) {
    dataset d = {.features = random_matrix(rng, m, n)};
    d.y = random_vector(rng, m);
    lr_axpy(1, lr_column(d.features, 0), d.y, m);
    lr_axpy(1, lr_column(d.features, 1), d.y, m);
    return d;
}

/* Adds one study's running best to the averages. */
static void search(lr_random *rng, double *claimed, double *real) {
    dataset d = draw(rng, 75, 32);
    lr_matrix F = new_matrix(75, 5);
    size_t order[32];
    for (size_t j = 0; j < 32; j++) {
        order[j] = j;
    }
    double best = INFINITY, truth = 0;
    for (size_t tries = 0; tries < 300; tries++) {
        lr_shuffle(rng, order + 2, 30);
        for (size_t j = 0; j < 5; j++) {
            lr_copy(lr_block(d.features, 0, order[j], 75, 1),
                    lr_block(F, 0, j, 75, 1));
        }
        double *theta = fitted(lr_block(F, 0, 0, 50, 5), d.y, LR_QR).theta;
        dataset held = {lr_block(F, 50, 0, 25, 5), d.y + 50, NULL};
        double mse = score_on(held, theta).mse;
        if (mse < best) {
            best = mse;
            theta[1] -= 1;
            theta[2] -= 1;
            truth = 1 + lr_dot(theta, theta, 6);
        }
        claimed[tries] += best / 200;
        real[tries] += truth / 200;
    }
}

static void choose_from_noise(lr_random *rng, int tables) {
    double flat = 0, most = 0, honest = 0;
    for (int study = 0; study < tables; study++) {
        lr_matrix F = random_matrix(rng, 20, 30);
        lr_rows rows = rows_of(F, random_vector(rng, 20));
        model_spec m = plain_method(rows);
        m.options.penalty = LR_LASSO;
        lr_validation v = chosen(rows, m, dealt(rows, NULL, 5));
        flat += v.scores[v.best].r2 / tables;
        most = fmax(most, v.scores[v.best].r2);
        honest += nested(rows, m, dealt(rows, NULL, 5)).r2 / tables;
    }
    claim(most > 0.2 && honest < 0 && honest < flat - 0.1);
    show_value("noise_tables", "%d", tables);
    show_value("noise_flat", "%.2f", flat);
    show_value("noise_most", "%.1f", most);
    show_value("noise_nested", "%.1f", honest);
}

int main(void) {
    lr_random rng = lr_random_seed(73);
    double claimed[300] = {0}, real[300] = {0}, flat = 0, honest = 0;
    for (int study = 0; study < 200; study++) {
        search(&rng, claimed, real);
    }
    for (size_t k = 0; k < 300; k++) {
        show_point("curves", "%zu %.3f %.3f", k + 1, claimed[k], real[k]);
    }
    claim(claimed[299] < 1 && real[299] > real[0] - 0.05);
    show_value("claimed", "%.2f", claimed[299]);
    show_value("real", "%.2f", real[299]);
    for (int study = 0; study < 100; study++) {
        dataset d = draw(&rng, 50, 30);
        lr_rows rows = rows_of(d.features, d.y);
        model_spec m = plain_method(rows);
        m.options.penalty = LR_LASSO;
        lr_validation v = chosen(rows, m, dealt(rows, NULL, 5));
        flat += v.scores[v.best].mse / 100;
        honest += nested(rows, m, dealt(rows, NULL, 5)).mse / 100;
    }
    claim(honest > flat && honest < 1.2 * flat);
    show_value("flat", "%.2f", flat);
    show_value("nested", "%.2f", honest);
    choose_from_noise(&rng, 100);
    return 0;
}
