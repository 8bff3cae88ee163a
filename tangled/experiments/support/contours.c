/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 4087544064. */
#include "lab.h"
#include <linreg/solve.h>

void show_contours(const char *key, lr_matrix X, const double *y,
                   const double *costs, size_t count) {
    lr_matrix R = new_matrix(2, 2);
    double theta[2];
    must(lr_solve_cholesky(X, y, theta, R, &why));
    double *r = residuals(X, y, theta), rss = lr_dot(r, r, X.rows);
    for (size_t k = 0; k < count; k++) {
        double radius = sqrt(2 * (double)X.rows * costs[k] - rss);
        for (int degrees = 0; degrees <= 360; degrees += 2) {
            double angle = degrees * acos(-1) / 180;
            double d[] = {radius * cos(angle), radius * sin(angle)};
            lr_back_substitute(R, d);
            show_point(key, "%g %g %g %d", theta[0] + d[0], theta[1] + d[1],
                       costs[k], degrees);
        }
        show_gap(key);
    }
}
