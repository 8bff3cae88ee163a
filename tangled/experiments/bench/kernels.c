/* Tangled from chapters/appendices/benchmark.nw; edit that file. Checksum 122381844. */
#include "clock.h"
#include <linreg/solve.h>
#include <stdio.h>

static void gram_by_blocks(lr_matrix X, lr_matrix G, bool tiles) {
    lr_matrix part = new_matrix(G.rows, G.cols);
    for (size_t first = 0; first < X.rows; first += 500) {
        lr_matrix block = lr_block(X, first, 0, 500, X.cols);
        if (tiles) {
            lr_add_gram(block, G);
        } else {
            lr_gram(block, part);
            lr_axpy(1, part.data, G.data, G.rows * G.cols);
        }
    }
}

/* Prints each task's name, its count of operations, and its least time. */
int main(void) {
    const char *const names[] = {"product", "gram", "blocks", "tiles", "qr"};
    size_t m = 200000, p = 100;
    double cells = (double)m * (double)p;
    const double operations[] = {2, 100, 100, 100, 200};
    lr_random rng = lr_random_seed(17);
    lr_matrix X = random_matrix(&rng, m, p), R = new_matrix(p, p);
    double *y = random_vector(&rng, m), *c = new_vector(p), trace = 0;
    for (size_t task = 0; task < 5; task++) {
        double best = INFINITY;
        for (int run = 0; run < 3; run++) {
            lr_matrix G = new_matrix(p, p);
            double start = now();
            if (task == 0) {
                lr_transpose_times(X, y, c);
            } else if (task == 1) {
                lr_gram(X, G);
            } else if (task < 4) {
                gram_by_blocks(X, G, task == 3);
            } else {
                must(lr_triangularise(X, y, R, c, &why));
                lr_gram(R, G);
            }
            best = fmin(best, now() - start);
            trace = task == 1 ? LR_AT(G, 3, 77) : trace;
            claim(task == 0 || fabs(LR_AT(G, 3, 77) / trace - 1) < 1e-9);
        }
        printf("%s %g %g\n", names[task], operations[task] * cells, best);
    }
    return 0;
}
