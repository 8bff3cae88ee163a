/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 2783310141. */
#include "walker.h"
#include <linreg/solve.h>

walker start(lr_matrix X, const double *y) {
    size_t p = X.cols, rank;
    walker w = {.X = X, .y = y, .theta = new_vector(p), .best = new_vector(p)};
    w.r = new_vector(X.rows);
    w.g = new_vector(p);
    must(lr_solve_svd(X, y, w.best, &rank, &why));
    return w;
}

double cost(walker *w) {
    return lr_gradient(w->X, w->y, w->theta, w->r, w->g);
}

double gap(walker *w) {
    for (size_t j = 0; j < w->X.cols; j++) {
        w->g[j] = w->theta[j] - w->best[j];
    }
    lr_times(w->X, w->g, w->r);
    return lr_dot(w->r, w->r, w->X.rows) / (2 * (double)w->X.rows);
}

void step(walker *w, double rate) {
    cost(w);
    lr_axpy(-rate, w->g, w->theta, w->X.cols);
}

double central_difference(walker *w, size_t j, double h) {
    double here = w->theta[j];
    w->theta[j] = here + h;
    double above = cost(w);
    w->theta[j] = here - h;
    double below = cost(w);
    w->theta[j] = here;
    return (above - below) / (2 * h);
}

size_t steps_to_a_millionth(walker w, void (*move)(walker *, double),
                            double rate) {
    size_t steps = 0;
    for (double goal = 1e-6 * gap(&w); !(gap(&w) <= goal); steps++) {
        claim(steps < 1000000);
        move(&w, rate);
    }
    return steps;
}
