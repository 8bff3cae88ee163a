/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 2698496567. */
#include "../scene.h"
#include <linreg/solve.h>

static double a[20], b[20];

static void make_orthonormal(lr_random rng) {
    for (size_t i = 0; i < 20; i++) {
        a[i] = lr_uniform(&rng) - 0.5;
        b[i] = lr_uniform(&rng) - 0.5;
    }
    lr_divide(a, sqrt(lr_dot(a, a, 20)), 20);
    lr_axpy(-lr_dot(a, b, 20), a, b, 20);
    lr_divide(b, sqrt(lr_dot(b, b, 20)), 20);
}

/* The first coefficient, which should be 1; or NaN if the solver gives up. */
static double solve(double cond, bool by_qr) {
    lr_matrix X = scratch(20, 2), R = scratch(2, 2);
    double y[20], theta[2];
    for (size_t i = 0; i < 20; i++) {
        LR_AT(X, i, 0) = a[i] + b[i] / cond;
        LR_AT(X, i, 1) = a[i] - b[i] / cond;
    }
    lr_times(X, (double[]){1, sqrt(5)}, y);
    lr_status status = by_qr ? lr_solve_qr(X, y, theta, R, NULL)
                             : lr_solve_cholesky(X, y, theta, R, NULL);
    return status == LR_OK ? theta[0] : (double)NAN;
}

static double digits_of(double theta) {
    return fmin(fmax(-log10(fabs(theta - 1)), 0), 16);
}

FIGURE(digits) {
    range conds = logarithmic("condition number", 1, 1e12);
    double cond = slider(conds, 0.25, 1e3);
    make_orthonormal(lr_random_seed(1 + presses("Other columns")));
    panel(conds, linear("correct digits", 0, 16));
    marks(DASHES, GREY, "predicted");
    draw_segment(1, 16, 1e12, 4);
    draw_segment(1, 16, 1e8, 0);
    for (int by_qr = 0; by_qr < 2; by_qr++) {
        const char *name = by_qr ? "QR" : "Cholesky";
        marks(THIN, by_qr ? BLUE : ORANGE, "");
        for (int k = 0; k <= 48; k++) {
            double c = pow(10, k / 4.0);
            point(c, digits_of(solve(c, by_qr)));
        }
        marks(by_qr ? DOTS : SQUARES, by_qr ? BLUE : ORANGE, name);
        point(cond, digits_of(solve(cond, by_qr)));
        reading(by_qr ? "QR digits" : "Cholesky digits",
                digits_of(solve(cond, by_qr)));
    }
    reading("angle (degrees)", 2 * atan(1 / cond) * 180 / acos(-1));
    if (isnan(solve(cond, false))) {
        remark("Cholesky's method meets a pivot that is not positive.");
    } else {
        remark("In place of 1, Cholesky gives %.16f.", solve(cond, false));
    }
}
