/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2850297355. */
#include "scene.h"
#include <stdlib.h>

lr_arena stage;
const double dose[5] = {1, 2, 4, 6, 7}, growth[5] = {1, 6, 11, 14, 13};

lr_matrix scratch(size_t rows, size_t cols) {
    lr_matrix A = lr_new_matrix(&stage, rows, cols);
    if (stage.failed) {
        abort();
    }
    return A;
}

static lr_fit fits[32];
static size_t fit_count;

lr_fit fit_of(lr_matrix features, const double *y, lr_fit_options options) {
    if (fit_count == 32 || lr_least_squares(features, y, options,
                                            &fits[fit_count], NULL) != LR_OK) {
        abort();
    }
    return fits[fit_count++];
}

void clear_stage(void) {
    while (fit_count > 0) {
        lr_fit_free(&fits[--fit_count]);
    }
    lr_arena_free(&stage);
}

double predicted(const double *theta, lr_matrix features, size_t row) {
    double sum = theta[0];
    for (size_t j = 0; j < features.cols; j++) {
        sum += theta[j + 1] * LR_AT(features, row, j);
    }
    return sum;
}
