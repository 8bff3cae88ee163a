/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 2947740867. */
#include "../scene.h"
#include <linreg/ridge.h>

#define CELLS 12
#define ROWS (CELLS * (CELLS + 1) / 2)

FIGURE(cells) {
    double lambda = slider(logarithmic("penalty " LAMBDA, 0.1, 100), 0.1, 0.1);
    lr_random rng = lr_random_seed(21 + presses("New map"));
    lr_matrix X = scratch(ROWS, CELLS);
    double *truth = normals(&rng, CELLS), y[ROWS], counts[CELLS], w[CELLS];
    for (size_t j = 0, i = 0; j < CELLS; j++) {
        counts[j] = (double)j + 1;
        for (size_t k = 0; k <= j; k++, i++) {
            LR_AT(X, i, j) = 1;
            y[i] = truth[j] + 2 * lr_normal(&rng);
        }
    }
    lr_spectrum s;
    insist(lr_find_spectrum(X, y, &s, &stage, NULL));

    panel(linear("districts in the cell", 0.4, CELLS + 0.6),
          linear("the cell's correction", -4, 4));
    for (int ridge = 1; ridge >= 0; ridge--) {
        lr_ridge_solve(s, ridge * lambda, w);
        marks(ridge ? BARS : SQUARES, ridge ? BLUE : ORANGE,
              ridge ? "ridge" : "the cell's mean");
        draw_points(counts, w, CELLS);
        lr_axpy(-1, truth, w, CELLS);
        reading(ridge ? "ridge's RMSE" : "means' RMSE",
                lr_norm(w, CELLS) / sqrt(CELLS));
    }
    marks(RINGS, INK, "truth");
    draw_points(counts, truth, CELLS);
}
