/* Tangled from chapters/06-svd.nw; edit that file. Checksum 1457861051. */
#include "support/lab.h"
#include <linreg/solve.h>

static void show_singular_vectors(lr_spectrum s) {
    show_row("svd", "$k$\t$\\sigma_k$\tIntercept\tDose\tTray A\tTray B");
    for (size_t k = 0; k < 4; k++) {
        const double *v = lr_column(s.V, k);
        const char *row = text(k < 3 ? "%.3f" : "%.0e", s.sigma[k]);
        for (size_t j = 0; j < 4; j++) {
            double entry = fabs(v[j]) < 1e-13 ? 0 : v[j] * copysign(1, v[0]);
            row = text("%s\t%.3f", row, entry);
        }
        show_row("svd", "%zu\t%s", k + 1, row);
    }
    double along = lr_dot(lr_column(s.V, 3), (double[]){1, 0, -1, -1}, 4);
    claim(fabs(fabs(along) - sqrt(3)) < 1e-12);
}

int main(void) {
    lr_matrix X = with_ones(trays());
    double theta[4];
    size_t rank;
    must(lr_solve_qr(X, seedling_y, theta, new_matrix(4, 4), &why));
    claim(fabs(theta[0]) > 1e12 && fabs(theta[2] / theta[0] + 1) < 1e-9);
    show_value("qr_intercept", "%.1e", theta[0]);
    show_value("qr_tray", "%.1e", theta[2]);
    show_value("smallest", "%.0e", spectrum_of(X).sigma[3]);
    show_singular_vectors(spectrum_of(X));
    must(lr_solve_svd(X, seedling_y, theta, &rank, &why));
    claim(rank == 3 && fabs(theta[0] - 7.0 / 9) < 1e-12);
    show_value("rank", "%zu", rank);
    show_value("intercept", "%.3f", theta[0]);
    show_value("dose", "%.3f", theta[1]);
    show_value("a", "%.3f", theta[2]);
    show_value("b", "%.3f", theta[3]);
    return 0;
}
