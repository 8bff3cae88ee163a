/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 815703158. */
#include "rivals.h"

double r2_of(const double *y, const double *y_hat, size_t m) {
    double *r = allocated(lr_copy_vector(&lab, y, m));
    lr_axpy(-1, y_hat, r, m);
    return lr_score_residuals(y, r, m).r2;
}

double squared_correlation(const double *y, const double *y_hat, size_t m) {
    double both = lr_centred_product(y, y_hat, m);
    return both * both / lr_centred_product(y, y, m) /
           lr_centred_product(y_hat, y_hat, m);
}

double explained_share(const double *y, const double *y_hat, size_t m) {
    double y_bar = lr_mean(y, m), ess = 0.0;
    for (size_t i = 0; i < m; i++) {
        ess += (y_hat[i] - y_bar) * (y_hat[i] - y_bar);
    }
    return ess / lr_centred_product(y, y, m);
}

double *fitted_values(lr_matrix features, const double *y) {
    double *y_hat = allocated(lr_copy_vector(&lab, y, features.rows));
    lr_axpy(-1, fitted(features, y, LR_QR).residuals, y_hat, features.rows);
    return y_hat;
}
