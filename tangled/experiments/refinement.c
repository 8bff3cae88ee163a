/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3469188736. */
#include "support/exact.h"
#include <linreg/solve.h>
#include <linreg/twofold.h>

/* The plain form of the method, for any R with R'R near X'X. */
static double refine(const char *key, exact_problem p, lr_matrix R,
                     bool twice) {
    lr_matrix X = with_ones(p.features);
    size_t m = X.rows, n = X.cols;
    double *theta = new_vector(n), *rest = new_vector(n), *g = new_vector(n);
    double error = 1;
    for (int round = 0; round <= 6; round++) {
        double *high = allocated(lr_copy_vector(&lab, p.y, m)),
               *low = new_vector(m);
        for (size_t j = 0; j < n; j++) {
            lr_dd minus = {-theta[j], -rest[j]};
            lr_dd_axpy(minus, lr_column(X, j), high, low, m);
        }
        const double *r = residuals(X, p.y, theta);
        for (size_t j = 0; j < n; j++) {
            const double *x = lr_column(X, j);
            g[j] =
                twice ? lr_dd_dot(x, high, low, m).high : lr_dot(x, r, m);
        }
        lr_forward_substitute(R, g);
        lr_back_substitute(R, g);
        for (size_t j = 0; j < n; j++) {
            lr_dd sum =
                lr_dd_add((lr_dd){theta[j], rest[j]}, (lr_dd){g[j], 0});
            theta[j] = sum.high;
            rest[j] = sum.low;
        }
        error = pow(10, -fewest_digits(theta, p.theta, n));
        show_point(key, "%d %g", round, error);
    }
    return error;
}

static void show_rounds(lr_random *rng) {
    exact_problem p = build_exact(rng, 60, 5, 1e4, 1e9);
    lr_matrix X = with_ones(p.features), R = new_matrix(6, 6),
              G = new_matrix(6, 6);
    must(lr_triangularise(X, p.y, R, new_vector(6), &why));
    lr_gram(X, G);
    must(lr_cholesky(G, &why));
    show_value("cond", "%.0e", condition_of(X));
    claim(refine("doubles", p, R, false) > 1e-8);
    claim(refine("qr", p, R, true) < 1e-15);
    claim(refine("cholesky", p, G, true) < 1e-15);
}

int main(void) {
    lr_random rng = lr_random_seed(3);
    show_rounds(&rng);
    for (int k = 0; k <= 96; k++) {
        double common = round(pow(10, k / 12.0));
        exact_problem p =
            build_exact(&rng, 60, 5, common, k % 2 ? 1e3 * common : 0);
        double qr = fewest_digits(fitted(p.features, p.y, LR_QR).theta + 1,
                                  p.theta + 1, 5);
        double refined = fewest_digits(
            fitted(p.features, p.y, LR_AUTO).theta + 1, p.theta + 1, 5);
        show_point(k % 2 ? "poor" : "close", "%g %g %g",
                   scaled_condition(p.features), qr, refined);
        claim(refined >= (k < 80 ? 15 : 13));
    }
    return 0;
}
