/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 906335901. */
#include "penalties.h"
#include <linreg/lasso.h>
#include <linreg/ridge.h>

double *ridge(lr_matrix X, const double *y, double lambda) {
    double *w = new_vector(X.cols);
    lr_spectrum s;
    must(lr_find_spectrum(X, y, &s, &lab, &why));
    lr_ridge_solve(s, lambda, w);
    return w;
}

double *lasso(lr_matrix X, const double *y, double alpha, double l1_ratio) {
    lr_matrix W = new_matrix(X.cols, 1);
    must(lr_lasso_path(X, y, &alpha, l1_ratio, W, &why));
    return W.data;
}

dataset centred(dataset d, lr_scaling_kind kind) {
    lr_matrix y = {d.y, d.features.rows, 1, d.features.rows};
    d.y = scaled(y, LR_CENTRE, NULL).data;
    d.features = scaled(d.features, kind, NULL);
    return d;
}

dataset seedling_rows(void) {
    double *y = allocated(lr_copy_vector(&lab, seedling_y, 5));
    return (dataset){lr_block(seedling_design(), 0, 1, 5, 1), y, NULL};
}

lr_matrix correlated(lr_random *rng, size_t m, size_t n, double correlation) {
    lr_matrix X = new_matrix(m, n);
    double *shared = random_vector(rng, m);
    for (size_t j = 0; j < n; j++) {
        double *x = lr_column(X, j);
        lr_axpy(sqrt(correlation), shared, x, m);
        lr_axpy(sqrt(1 - correlation), random_vector(rng, m), x, m);
    }
    return X;
}

double norm_1(const double *w, size_t n) {
    double sum = 0.0;
    for (size_t j = 0; j < n; j++) {
        sum += fabs(w[j]);
    }
    return sum;
}
