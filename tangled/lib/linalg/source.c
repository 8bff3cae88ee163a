/* Tangled from chapters/23-speed.nw; edit that file. Checksum 3035029439. */
#include "source.h"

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

lr_status lr_refuse_column(size_t j, size_t n, lr_error *err) {
    if (j == n) {
        return LR_FAIL(err, LR_INVALID, "a target is missing or too large");
    }
    return LR_FAIL(err, LR_INVALID,
                   "feature %zu is missing a value or is too large", j + 1);
}

lr_status lr_check_weight(double total, lr_error *err) {
    if (!(total >= 1e-50 && total <= 1e50)) {
        return LR_FAIL(err, LR_INVALID,
                       "weights must be positive, with a sum between 1e-50 "
                       "and 1e50");
    }
    return LR_OK;
}
