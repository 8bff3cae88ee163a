/* Tangled from chapters/06-svd.nw; edit that file. Checksum 2164697430. */
#include "support/lab.h"
#include <linreg/solve.h>

int main(void) {
    dataset few, test;
    split_diabetes(&few, &test);
    few.features.rows = 10;
    double theta[11];
    size_t rank;
    must(lr_solve_svd(with_ones(few.features), few.y, theta, &rank, &why));
    claim(rank == 10 && score_on(test, theta).r2 < 0);
    show_value("rows", "%zu", few.features.rows);
    show_value("r2_training", "%.3f", score_on(few, theta).r2);
    show_value("r2_test", "%.1f", score_on(test, theta).r2);
    return 0;
}
