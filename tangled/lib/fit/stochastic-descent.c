/* Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 3723783805. */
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

lr_deck lr_new_deck(lr_arena *work, lr_matrix X, uint64_t seed) {
    lr_deck deck = {.rng = lr_random_seed(seed)};
    deck.rows = lr_new_array(work, X.rows, sizeof *deck.rows);
    for (size_t i = 0; i < X.rows && deck.rows != NULL; i++) {
        deck.rows[i] = i;
    }
    deck.g = lr_new_vector(work, X.cols);
    deck.steady = lr_new_vector(work, X.cols);
    deck.change = lr_new_vector(work, X.cols);
    deck.zeros = lr_new_vector(work, X.rows);
    return deck;
}

static void deal(lr_matrix X, const double *y, lr_descent_options o,
                 double *theta, lr_deck *deck) {
    size_t b = o.batch == 0 || o.batch > X.rows ? X.rows : o.batch;
    lr_shuffle(&deck->rng, deck->rows, X.rows);
    for (size_t first = 0; first < X.rows; first += b) {
        size_t size = X.rows - first < b ? X.rows - first : b;
        lr_batch_gradient(X, y, theta, deck->rows + first, size, deck->g);
        lr_add_penalty(o, X.rows, theta, deck->g, X.cols);
        lr_axpy(1.0, deck->steady, deck->g, X.cols);
        double rate = o.rate / (1.0 + o.decay * deck->steps++);
        lr_axpy(-rate * (double)size / (double)b, deck->g, theta, X.cols);
    }
}

void lr_stochastic_pass(lr_matrix X, const double *y, lr_descent_options o,
                        const double *g, double *theta, lr_deck *deck) {
    if (o.anchored) {
        memset(deck->change, 0, X.cols * sizeof *theta);
        memcpy(deck->steady, g, X.cols * sizeof *g);
        deal(X, deck->zeros, o, deck->change, deck);
        lr_axpy(1.0, deck->change, theta, X.cols);
    } else {
        deal(X, y, o, theta, deck);
    }
}
