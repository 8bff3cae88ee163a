/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 1615389783. */
#ifndef LINREG_MATRIX_H
#define LINREG_MATRIX_H
#include <linreg/arena.h>
LR_BEGIN_DECLS

/* A view of a column-major matrix. No size may exceed INT_MAX, and the stride
 * is at least 1 and at least the number of rows. */
typedef struct {
    double *data;
    size_t rows, cols;
    size_t stride; /* from the start of one column to the next */
} lr_matrix;

#define LR_AT(A, i, j) ((A).data[(i) + (j) * (A).stride])

static inline double *lr_column(lr_matrix A, size_t j) {
    return A.data + j * A.stride;
}

/* The rows x cols rectangle of A whose top left corner is (i, j). */
static inline lr_matrix lr_block(lr_matrix A, size_t i, size_t j,
                                 size_t rows, size_t cols) {
    lr_matrix block = {lr_column(A, j) + i, rows, cols, A.stride};
    return block;
}

/* LR_INVALID unless the view keeps those rules, and has data. */
lr_status lr_check_matrix(lr_matrix A, lr_error *err);

/* A matrix of zeros that lives until the arena is freed. */
lr_matrix lr_new_matrix(lr_arena *arena, size_t rows, size_t cols);

/* A view of an array that holds one column after another, and a copy of one
 * that holds one row after another, as double[rows][cols] does. */
static inline lr_matrix lr_from_columns(double *data, size_t rows,
                                        size_t cols) {
    lr_matrix A = {data, rows, cols, rows > 0 ? rows : 1};
    return A;
}
lr_matrix lr_from_rows(lr_arena *arena, const double *data, size_t rows,
                       size_t cols);

/* In each of these, `to` has the right shape and does not overlap `from`. */
void lr_copy(lr_matrix from, lr_matrix to);
void lr_transpose(lr_matrix from, lr_matrix to);

void lr_set_identity(lr_matrix A);

LR_END_DECLS
#endif
