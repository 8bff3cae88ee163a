/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 3747599128. */
#include <linreg/descent.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    double cells[] = {1, 1, 1, 1, 1, 1, 2, 4, 6, 7}, y[] = {1, 6, 11, 14, 13};
    double theta[] = {0, 0}, rate = argc > 1 ? strtod(argv[1], NULL) : 0.05;
    lr_matrix X = {cells, 5, 2, 5};
    lr_descent_options o = {.rate = rate, .tolerance = 1e-9};
    o.most_passes = 2000;
    lr_descent run;
    lr_error err = {.message = "converged"};
    lr_descend(X, y, o, theta, &run, &err);
    printf("(%.4f, %.4f) at pass %zu\n  %s\n", theta[0], theta[1], run.passes,
           err.message);
    return 0;
}
