/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1784246569. */
#include "problem.h"
#include <linreg/kernels.h>

lr_source lr_matrix_source(lr_matrix features, const double *y,
                           const double *weights) {
    return (lr_source){features.rows, features.cols, y, weights,
                       .whole = features};
}

size_t lr_block_rows(size_t rows, size_t cols) {
    size_t block = cols > 512 ? 2 * cols : 1024;
    return block < rows ? block : rows;
}

lr_status lr_read_block(const lr_source *source, size_t first, lr_matrix room,
                        lr_matrix *F, lr_matrix *low, lr_error *err) {
    size_t left = source->rows - first,
           count = left < room.rows ? left : room.rows;
    if (source->read == NULL) {
        *F = lr_block(source->whole, first, 0, count, source->cols);
        return LR_OK;
    }
    *F = lr_block(room, 0, 0, count, source->cols);
    lr_matrix none = {0};
    low = low != NULL ? low : &none;
    low->rows = count;
    return source->read(source->context, first, *F, *low, err);
}

lr_status lr_find_residuals(const lr_source *source, lr_fit *fit,
                            lr_arena *work, lr_error *err) {
    size_t n = source->cols;
    lr_matrix room = lr_new_matrix(work, lr_block_rows(source->rows, n), n), F;
    LR_TRY(lr_arena_status(work, err));
    for (size_t first = 0; first < source->rows; first += room.rows) {
        LR_TRY(lr_read_block(source, first, room, &F, NULL, err));
        double *r = fit->residuals + first;
        for (size_t i = 0; i < F.rows; i++) {
            r[i] = source->y[first + i] - fit->y_mean;
        }
        for (size_t j = 0; j < n; j++) {
            double slope = fit->theta[j + 1], mean = fit->mean[j];
            for (size_t i = 0; i < F.rows; i++) {
                r[i] -= slope * (LR_AT(F, i, j) - mean);
            }
        }
    }
    fit->miss =
        lr_weighted_length(fit->residuals, source->weights, source->rows);
    return LR_OK;
}
