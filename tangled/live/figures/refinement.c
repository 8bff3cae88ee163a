/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 1218775062. */
#include "../scene.h"
#include <linreg/solve.h>
#include <linreg/twofold.h>

#define ROWS 20

/* g = X'r. Without `twice`, the residuals are found in plain doubles. */
static void check(lr_matrix X, const double *y, const double *theta, bool twice,
                  double *g) {
    double r[ROWS] = {0}, low[ROWS] = {0};
    lr_axpy(1, y, r, ROWS);
    for (size_t j = 0; j < 2; j++) {
        if (twice) {
            lr_dd_axpy((lr_dd){-theta[j], 0}, lr_column(X, j), r, low, ROWS);
        } else {
            lr_axpy(-theta[j], lr_column(X, j), r, ROWS);
        }
    }
    for (size_t j = 0; j < 2; j++) {
        g[j] = lr_dd_dot(lr_column(X, j), r, low, ROWS).high;
    }
}

static void refine(lr_matrix X, const double *y, lr_matrix R,
                   const double *start, bool twice) {
    double theta[] = {start[0], start[1]}, g[2], digits[9];
    const double rounds[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (size_t k = 0; k <= 8; k++) {
        digits[k] = fmin(fmax(-log10(fabs(theta[0] * 101 / 37 - 1)), 0), 15);
        check(X, y, theta, twice, g);
        lr_forward_substitute(R, g);
        lr_back_substitute(R, g);
        lr_axpy(1, g, theta, 2);
    }
    const char *name = twice ? "double-double" : "double";
    marks(LINE, twice ? BLUE : ORANGE, "");
    draw_points(rounds, digits, 9);
    marks(twice ? DOTS : SQUARES, twice ? BLUE : ORANGE, name);
    draw_points(rounds, digits, 9);
    reading(name, digits[8]);
}

FIGURE(refinement) {
    double cond = slider(logarithmic("condition number", 10, 1e10), 0.25, 1e6);
    bool by_qr = one_of("solver", "Cholesky|QR") == 1;
    lr_random rng = lr_random_seed(1 + presses("Other columns"));
    lr_matrix X = scratch(ROWS, 2), R = scratch(2, 2);
    double y[ROWS], theta[2];
    for (size_t i = 0; i < ROWS; i++) {
        double shared = round(cond * (2000 * lr_uniform(&rng) - 1000));
        double own = round(2000 * lr_uniform(&rng) - 1000);
        LR_AT(X, i, 0) = 101 * (shared + own);
        LR_AT(X, i, 1) = 101 * (shared - own);
        y[i] = 101 * shared - 27 * own;
    }
    panel(linear("rounds of refinement", 0, 8),
          linear("correct digits", 0, 15));
    if ((by_qr ? lr_solve_qr : lr_solve_cholesky)(X, y, theta, R, NULL) !=
        LR_OK) {
        remark(
            "A pivot is not positive, so there is no factor to refine with.");
        return;
    }
    refine(X, y, R, theta, false);
    refine(X, y, R, theta, true);
}
