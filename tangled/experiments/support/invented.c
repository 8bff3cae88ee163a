/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 2039964273. */
#include "lab.h"

const double seedling_x[5] = {1, 2, 4, 6, 7};
const double seedling_y[5] = {1, 6, 11, 14, 13};

lr_matrix trays(void) {
    lr_matrix F = new_matrix(5, 3);
    for (size_t i = 0; i < 5; i++) {
        LR_AT(F, i, 0) = seedling_x[i];
        LR_AT(F, i, 1 + i % 2) = 1.0;
    }
    return F;
}

lr_matrix seedling_design(void) {
    return with_ones(lr_block(trays(), 0, 0, 5, 1));
}

lr_matrix with_ones(lr_matrix features) {
    lr_matrix X = new_matrix(features.rows, features.cols + 1);
    for (size_t i = 0; i < X.rows; i++) {
        LR_AT(X, i, 0) = 1.0;
    }
    lr_copy(features, lr_block(X, 0, 1, X.rows, features.cols));
    return X;
}

lr_matrix powers_of(lr_matrix x, size_t degree) {
    lr_matrix F = new_matrix(x.rows, degree);
    for (size_t i = 0; i < x.rows; i++) {
        double power = 1.0;
        for (size_t j = 0; j < degree; j++) {
            power *= x.data[i];
            LR_AT(F, i, j) = power;
        }
    }
    return F;
}

dataset monomials(size_t degree) {
    lr_matrix t = new_matrix(100, 1);
    for (size_t i = 0; i < 100; i++) {
        t.data[i] = (double)i / 99;
    }
    dataset d = {with_ones(powers_of(t, degree)), new_vector(100), NULL};
    for (size_t j = 0; j <= degree; j++) {
        lr_axpy(1, lr_column(d.features, j), d.y, 100);
    }
    return d;
}

lr_matrix random_matrix(lr_random *rng, size_t m, size_t p) {
    lr_matrix A = new_matrix(m, p);
    for (size_t k = 0; k < m * p; k++) {
        A.data[k] = lr_normal(rng);
    }
    return A;
}

double *random_vector(lr_random *rng, size_t m) {
    return random_matrix(rng, m, 1).data;
}

lr_matrix random_of_rank(lr_random *rng, size_t m, size_t p, size_t rank) {
    lr_matrix basis = random_matrix(rng, m, rank), A = new_matrix(m, p);
    for (size_t j = 0; j < p; j++) {
        lr_times(basis, random_vector(rng, rank), lr_column(A, j));
    }
    return A;
}

lr_matrix random_events(lr_random *rng, size_t m) {
    lr_matrix events = new_matrix(m, 3);
    for (size_t i = 0; i < m; i++) {
        double start = 1767225600e3 + (double)lr_below(rng, 60000);
        double duration = (double)lr_below(rng, 10000);
        LR_AT(events, i, 0) = start / 1000;
        LR_AT(events, i, 1) = (start + duration) / 1000;
        LR_AT(events, i, 2) = duration / 1000;
    }
    return events;
}
