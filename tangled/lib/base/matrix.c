/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 3119947014. */
#include <limits.h>
#include <linreg/matrix.h>
#include <stdint.h>
#include <string.h>

lr_matrix lr_new_matrix(lr_arena *arena, size_t rows, size_t cols) {
    size_t stride = rows > 0 ? rows : 1;
    bool fits = rows <= INT_MAX && cols <= INT_MAX && cols <= SIZE_MAX / stride;
    double *data = lr_new_vector(arena, fits ? stride * cols : SIZE_MAX);
    return (lr_matrix){data, rows, cols, stride};
}

lr_matrix lr_from_rows(lr_arena *arena, const double *data, size_t rows,
                       size_t cols) {
    lr_matrix A = lr_new_matrix(arena, rows, cols);
    for (size_t i = 0; i < rows && A.data != NULL; i++) {
        for (size_t j = 0; j < cols; j++) {
            LR_AT(A, i, j) = data[i * cols + j];
        }
    }
    return A;
}

lr_status lr_check_matrix(lr_matrix A, lr_error *err) {
    bool large = A.rows > INT_MAX || A.cols > INT_MAX || A.stride > INT_MAX;
    if (A.rows > 0 && A.cols > 0 && (large || A.stride < A.rows || !A.data)) {
        return LR_FAIL(err, LR_INVALID,
                       "a matrix of %zu rows has a stride of %zu; it needs "
                       "data in columns that start at least that many apart",
                       A.rows, A.stride);
    }
    return LR_OK;
}

void lr_copy(lr_matrix from, lr_matrix to) {
    size_t bytes = from.rows * sizeof(double);
    for (size_t j = 0; j < from.cols; j++) {
        memcpy(lr_column(to, j), lr_column(from, j), bytes);
    }
}

void lr_transpose(lr_matrix from, lr_matrix to) {
    for (size_t j = 0; j < from.cols; j++) {
        for (size_t i = 0; i < from.rows; i++) {
            LR_AT(to, j, i) = LR_AT(from, i, j);
        }
    }
}

void lr_set_identity(lr_matrix A) {
    for (size_t j = 0; j < A.cols; j++) {
        for (size_t i = 0; i < A.rows; i++) {
            LR_AT(A, i, j) = i == j ? 1.0 : 0.0;
        }
    }
}
