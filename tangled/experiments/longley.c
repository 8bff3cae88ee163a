/* Tangled from chapters/05-qr.nw; edit that file. Checksum 666010154. */
#include "lib/fit/problem.h"
#include "support/lab.h"
#include <linreg/solve.h>

int main(void) {
    dataset d = load_nist("longley");
    lr_matrix X = with_ones(d.features), R = new_matrix(7, 7);
    double theta[7], *exact = certified("longley", 7);
    show_value("cond", "%.0e", condition_of(X));
    must(lr_solve_cholesky(X, d.y, theta, R, &why));
    show_value("cholesky", "%.1f", fewest_digits(theta, exact, 7));
    must(lr_solve_qr(X, d.y, theta, R, &why));
    show_value("qr", "%.1f", fewest_digits(theta, exact, 7));

    lr_problem s;
    must(lr_standardise(d.features, d.y, (lr_fit_options){0}, &s, &lab, &why));
    show_value("standard_cond", "%.0f", condition_of(s.Z));
    lr_fit fit = fitted(d.features, d.y, LR_QR);
    show_value("safe", "%.1f", fewest_digits(fit.theta, exact, 7));
    return 0;
}
