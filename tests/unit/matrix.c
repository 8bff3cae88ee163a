/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 3583363710. */
#include "support/check.h"

TEST(a_block_shares_the_memory_of_its_parent) {
    lr_matrix A = MATRIX(4, 3, 0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11);
    lr_matrix B = lr_block(A, 1, 1, 2, 2), T = new_matrix(2, 2);
    assert_ptr_equal(&LR_AT(B, 1, 1), A.data + 10);
    lr_transpose(B, T);
    assert_all_close(T.data, VECTOR(5, 9, 6, 10), 4, 0);
    lr_set_identity(B);
    assert_all_close(A.data, VECTOR(0, 1, 2, 3, 4, 1, 0, 7, 8, 0, 1), 11, 0);
}

TEST(products_respect_the_stride) {
    lr_matrix A = MATRIX(3, 3, 9, 1, 2, 9, 3, 4, 9, 9, 9);
    lr_matrix X = lr_block(A, 0, 1, 2, 2), G = new_matrix(3, 3);
    double out[2] = {NAN, NAN};
    lr_times(X, VECTOR(1, -2), out);
    assert_all_close(out, VECTOR(-3, -5), 2, 0);
    lr_transpose_times(X, VECTOR(1, -2), out);
    assert_all_close(out, VECTOR(-5, -6), 2, 0);
    lr_gram(X, lr_block(G, 0, 0, 2, 2));
    assert_all_close(G.data, VECTOR(10, 14, 0, 14, 20, 0), 6, 0);
}

TEST(a_combination_of_no_columns_is_zero) {
    double out[2] = {NAN, NAN};
    lr_times(new_matrix(2, 0), new_vector(0), out);
    assert_all_close(out, VECTOR(0, 0), 2, 0);
    out[0] = NAN;
    lr_transpose_times(new_matrix(0, 2), new_vector(0), out);
    assert_all_close(out, VECTOR(0, 0), 2, 0);
}

TEST(a_matrix_too_large_to_index_is_refused) {
    lr_arena arena = {0};
    assert_null(lr_new_matrix(&arena, SIZE_MAX / 2 + 1, 2).data);
    assert_fails(lr_arena_status(&arena, &why), "memory");
    lr_arena_free(&arena);
}
