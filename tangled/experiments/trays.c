/* Tangled from chapters/05-qr.nw; edit that file. Checksum 2776405066. */
#include "support/lab.h"
#include <linreg/solve.h>

int main(void) {
    lr_matrix X = with_ones(trays());
    double theta[4];
    size_t rank;
    must(lr_solve_qr(X, seedling_y, theta, new_matrix(4, 4), &why));
    claim(fabs(theta[0]) > 1e12);
    show_value("qr_intercept", "%.1e", theta[0]);
    show_value("qr_tray", "%.1e", theta[2]);
    show_value("smallest", "%.0e", spectrum_of(X).sigma[3]);
    must(lr_solve_svd(X, seedling_y, theta, &rank, &why));
    show_value("rank", "%zu", rank);
    show_value("intercept", "%.3f", theta[0]);
    show_value("dose", "%.3f", theta[1]);
    show_value("a", "%.3f", theta[2]);
    show_value("b", "%.3f", theta[3]);
    return 0;
}
