/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2394300563. */
#include "items.h"
#include <stdlib.h>

lr_arena stage;
const double seedling_dose[5] = {1, 2, 4, 6, 7};
const double seedling_growth[5] = {1, 6, 11, 14, 13};

void insist(lr_status status) {
    if (status != LR_OK) {
        abort();
    }
}

lr_matrix scratch(size_t rows, size_t cols) {
    lr_matrix A = lr_new_matrix(&stage, rows, cols);
    insist(lr_arena_status(&stage, NULL));
    return A;
}

static struct kept_fit {
    lr_fit fit;
    struct kept_fit *older;
} * newest;

lr_fit fit_with(lr_matrix features, const double *y, lr_fit_options options) {
    struct kept_fit *kept = lr_new_array(&stage, 1, sizeof *kept);
    insist(lr_arena_status(&stage, NULL));
    insist(lr_least_squares(features, y, options, &kept->fit, NULL));
    kept->older = newest;
    newest = kept;
    return kept->fit;
}

lr_fit fit_of(lr_matrix features, const double *y) {
    return fit_with(features, y, (lr_fit_options){0});
}

void clear_stage(void) {
    for (; newest != NULL; newest = newest->older) {
        lr_fit_free(&newest->fit);
    }
    lr_arena_free(&stage);
}

double *predicted(lr_fit fit, lr_matrix features) {
    double *y_hat = scratch(features.rows, 1).data;
    insist(lr_fit_predict(&fit, features, y_hat, NULL));
    return y_hat;
}

lr_line line_of(const double *x, const double *y, size_t m) {
    lr_line line;
    insist(lr_fit_line(x, y, m, &line, NULL));
    return line;
}

double *normals(lr_random *rng, size_t m) {
    double *x = scratch(m, 1).data;
    for (size_t i = 0; i < m; i++) {
        x[i] = lr_normal(rng);
    }
    return x;
}

lr_matrix normal_columns(lr_random *rng, size_t m, size_t n, double rho) {
    lr_matrix X = scratch(m, n);
    const double *shared = normals(rng, m);
    for (size_t j = 0; j < n; j++) {
        lr_axpy(sqrt(rho), shared, lr_column(X, j), m);
        lr_axpy(sqrt(1 - rho), normals(rng, m), lr_column(X, j), m);
    }
    return X;
}

lr_matrix ones_and(const double *x, size_t m) {
    lr_matrix X = scratch(m, 2);
    for (size_t i = 0; i < m; i++) {
        LR_AT(X, i, 0) = 1;
        LR_AT(X, i, 1) = x[i];
    }
    return X;
}
