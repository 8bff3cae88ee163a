/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 2236915856. */
#include "support/penalties.h"

int main(void) {
    lr_random rng = lr_random_seed(36);
    lr_matrix X = scaled(correlated(&rng, 30, 2, 0.999), LR_STANDARDISE, NULL);
    int counts[2][11] = {{0}}, first = 0, second = 0, both = 0;
    for (int k = 0; k < 200; k++) {
        double *y = random_vector(&rng, 30);
        lr_axpy(1, lr_column(X, 0), y, 30);
        lr_axpy(1, lr_column(X, 1), y, 30);
        double *w[] = {lasso(X, y, 0.2, 1), lasso(X, y, 0.2, 0.5)};
        for (size_t net = 0; net < 2; net++) {
            claim(w[net][0] >= 0 && w[net][1] >= 0);
            counts[net][lround(10 * w[net][0] / (w[net][0] + w[net][1]))]++;
        }
        first += w[0][1] == 0;
        second += w[0][0] == 0;
        both += w[1][0] > 0 && w[1][1] > 0;
    }
    claim(first + second > 100 && both == 200);
    for (int bin = 0; bin <= 10; bin++) {
        show_point("shares", "%g %d %d", bin / 10.0, counts[0][bin],
                   counts[1][bin]);
    }
    show_value("first", "%d", first);
    show_value("second", "%d", second);
    show_value("both", "%d", both);
    return 0;
}
