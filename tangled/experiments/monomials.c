/* Tangled from chapters/05-qr.nw; edit that file. Checksum 421886295. */
#include "support/lab.h"
#include <float.h>
#include <linreg/solve.h>

/* Each method's largest error in a coefficient. */
typedef struct {
    double cond, cholesky, qr, svd, inverse;
    double cholesky_rmse, inverse_rmse;
} outcome;

static double rmse(dataset d, const double *theta) {
    return lr_norm(residuals(d.features, d.y, theta), 100) / 10;
}

static outcome try_degree(size_t degree) {
    dataset d = monomials(degree);
    size_t p = degree + 1, rank;
    lr_matrix X = d.features, R = new_matrix(p, p);
    double *y = d.y, *theta = new_vector(p), *xty = new_vector(p);
    outcome o = {.cond = condition_of(X)};
    must(lr_solve_qr(X, y, theta, R, &why));
    o.qr = distance_from_ones(theta, p);
    must(lr_solve_svd(X, y, theta, &rank, &why));
    o.svd = distance_from_ones(theta, p);
    must(lr_solve_cholesky(X, y, theta, R, &why));
    o.cholesky = distance_from_ones(theta, p);
    o.cholesky_rmse = rmse(d, theta);
    lr_matrix inverse = new_matrix(p, p);
    lr_set_identity(inverse);
    for (size_t j = 0; j < p; j++) {
        lr_forward_substitute(R, lr_column(inverse, j));
        lr_back_substitute(R, lr_column(inverse, j));
    }
    lr_transpose_times(X, y, xty);
    lr_times(inverse, xty, theta);
    o.inverse = distance_from_ones(theta, p);
    o.inverse_rmse = rmse(d, theta);
    return o;
}

static const char *cell(double error) {
    if (error < 0.01) {
        return text("%.0e", error);
    }
    return text(error < 1 ? "%.1g" : "%.0f", error);
}

int main(void) {
    const double u = DBL_EPSILON / 2;
    show_row("errors", "Degree\t$\\cond(X)$\tCholesky\tQR\tInverse");
    for (size_t degree = 1; degree <= 14; degree++) {
        outcome o = try_degree(degree);
        show_point("curves", "%zu %g %g %g %g", degree, o.cholesky, o.qr,
                   u * o.cond, u * o.cond * o.cond);
        claim(fmax(o.qr, o.svd) < 30 * u * o.cond);
        if (degree == 5 || degree == 10 || degree == 14) {
            show_row("errors", "%zu\t%.1e\t%s\t%s\t%s", degree, o.cond,
                     cell(o.cholesky), cell(o.qr), cell(o.inverse));
            show_value(text("svd_%zu", degree), "%s", cell(o.svd));
            show_value(text("cholesky_%zu", degree), "%s", cell(o.cholesky));
            claim((o.cholesky > 1) == (degree == 14));
        }
        if (degree == 10) {
            claim(o.cholesky > 1e-3 && o.inverse_rmse > 100 * o.cholesky_rmse);
            show_value("cond_10", "%.1e", o.cond);
            show_value("cholesky_rmse", "%.0e", o.cholesky_rmse);
            show_value("inverse_rmse", "%.0e", o.inverse_rmse);
        }
    }
    return 0;
}
