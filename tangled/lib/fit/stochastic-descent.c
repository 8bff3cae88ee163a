/* Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 2989936929. */
#include "stochastic-descent.h"
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

void lr_batch_gradient(lr_matrix X, const double *y, const double *theta,
                       const size_t *rows, size_t b, double *g) {
    memset(g, 0, X.cols * sizeof *g);
    for (size_t k = 0; k < b; k++) {
        double r = y[rows[k]];
        for (size_t j = 0; j < X.cols; j++) {
            r -= LR_AT(X, rows[k], j) * theta[j];
        }
        for (size_t j = 0; j < X.cols; j++) {
            g[j] -= r * LR_AT(X, rows[k], j) / (double)b;
        }
    }
}

void lr_shuffle(lr_random *rng, size_t *rows, size_t m) {
    for (size_t left = m; left > 1; left--) {
        size_t k = lr_below(rng, left), chosen = rows[k];
        rows[k] = rows[left - 1];
        rows[left - 1] = chosen;
    }
}

double lr_longest_row(lr_matrix X) {
    double longest = 0.0;
    for (size_t i = 0; i < X.rows; i++) {
        double sum = 0.0;
        for (size_t j = 0; j < X.cols; j++) {
            sum += LR_AT(X, i, j) * LR_AT(X, i, j);
        }
        longest = fmax(longest, sum);
    }
    return longest;
}

lr_sgd_state lr_new_sgd_state(lr_arena *work, lr_matrix X, uint64_t seed) {
    lr_sgd_state sgd = {.rng = lr_random_seed(seed)};
    sgd.rows = lr_new_array(work, X.rows, sizeof *sgd.rows);
    for (size_t i = 0; i < X.rows && sgd.rows != NULL; i++) {
        sgd.rows[i] = i;
    }
    sgd.g = lr_new_vector(work, X.cols);
    sgd.full_g = lr_new_vector(work, X.cols);
    sgd.d = lr_new_vector(work, X.cols);
    sgd.zeros = lr_new_vector(work, X.rows);
    return sgd;
}

static void run_epoch(lr_matrix X, const double *y, lr_descent_options o,
                      double *theta, lr_sgd_state *sgd) {
    size_t b = o.batch == 0 || o.batch > X.rows ? X.rows : o.batch;
    lr_shuffle(&sgd->rng, sgd->rows, X.rows);
    for (size_t first = 0; first < X.rows; first += b) {
        size_t count = X.rows - first < b ? X.rows - first : b;
        lr_batch_gradient(X, y, theta, sgd->rows + first, count, sgd->g);
        lr_add_penalty(o, X.rows, theta, sgd->g, X.cols);
        lr_axpy(1.0, sgd->full_g, sgd->g, X.cols);
        double rate = o.rate / (1.0 + o.decay * sgd->steps++);
        lr_axpy(-rate * (double)count / (double)b, sgd->g, theta, X.cols);
    }
}

void lr_stochastic_pass(lr_matrix X, const double *y, lr_descent_options o,
                        const double *g, double *theta, lr_sgd_state *sgd) {
    if (o.anchored) {
        memset(sgd->d, 0, X.cols * sizeof *theta);
        memcpy(sgd->full_g, g, X.cols * sizeof *g);
        run_epoch(X, sgd->zeros, o, sgd->d, sgd);
        lr_axpy(1.0, sgd->d, theta, X.cols);
    } else {
        run_epoch(X, y, o, theta, sgd);
    }
}
