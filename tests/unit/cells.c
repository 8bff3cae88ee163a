/* Tangled from chapters/21-california.nw; edit that file. Checksum 3433800325. */
#include "experiments/support/penalties.h"
#include "support/check.h"

TEST(ridge_shrinks_each_cells_mean_by_its_count) {
    lr_matrix X = MATRIX(4, 2, 1, 0, 0, 1, 0, 1, 0, 1);
    assert_all_close(ridge(X, VECTOR(4, 2, 3, 7), 1), VECTOR(2, 3), 2, 1e-14);
}
