/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 2379826827. */
#include "support/lab.h"
#include <linreg/solve.h>

static void show_leverages(void) {
    lr_matrix X = seedling_design();
    double h[5], theta[2];
    for (size_t i = 0; i < 5; i++) {
        double *e = new_vector(5), d = seedling_x[i] - 4;
        e[i] = 1.0;
        must(lr_solve_cholesky(X, e, theta, new_matrix(2, 2), &why));
        h[i] = theta[0] + theta[1] * seedling_x[i];
        claim(fabs(h[i] - (0.2 + d * d / 26)) < 1e-14);
    }
    show_value("leverages", "%.2f, %.2f, %.2f, %.2f and %.2f", h[0], h[1], h[2],
               h[3], h[4]);
}

static void show_offsets(void) {
    double theta[2];
    show_row("offsets", "Offset\tSecond pivot\tSlope");
    for (int k = 4; k <= 9; k++) {
        lr_matrix X = seedling_design(), R = new_matrix(2, 2);
        lr_axpy(pow(10, k), lr_column(X, 0), lr_column(X, 1), 5);
        must(lr_solve_cholesky(X, seedling_y, theta, R, &why));
        show_row("offsets", "1e+%d\t%.6f\t%.6f", k, pow(LR_AT(R, 1, 1), 2),
                 theta[1]);
    }
    claim(fabs(theta[1] - 2) > 1);
}

int main(void) {
    const double costs[] = {1.5, 2, 4, 8, 16, 32, 64};
    show_contours("contours", seedling_design(), seedling_y, costs, 7);
    show_leverages();
    show_offsets();
    return 0;
}
