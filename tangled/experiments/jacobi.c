/* Tangled from chapters/06-svd.nw; edit that file. Checksum 3863075297. */
#include "lib/kernels/plain/jacobi.h"
#include "support/lab.h"

static double off_diagonal(lr_matrix X) {
    lr_matrix G = new_matrix(X.cols, X.cols);
    double sum = 0.0;
    lr_gram(X, G);
    for (size_t k = 0; k < G.cols; k++) {
        sum += lr_dot(lr_column(G, k), lr_column(G, k), k);
    }
    return sum;
}

int main(void) {
    lr_random rng = lr_random_seed(14);
    for (size_t p = 5; p <= 80; p *= 4) {
        lr_matrix X = random_matrix(&rng, 100, p), V = new_matrix(p, p);
        lr_divide(X.data, 10, 100 * p);
        double first = off_diagonal(X), last = INFINITY;
        int sweeps = 0;
        do {
            double now = off_diagonal(X);
            claim(now < last || now < 1e-26);
            show_point(text("columns_%zu", p), "%d %g", sweeps++,
                       sqrt(now / first));
            last = now;
        } while (lr_jacobi_sweep(X, V));
        claim(sweeps <= 12);
    }
    return 0;
}
