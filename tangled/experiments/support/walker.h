/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 1520913267. */
#ifndef WALKER_H
#define WALKER_H
#include "lab.h"
#include <linreg/descent.h>

/* Descent with nothing to stop it, and with the right answer in hand. */
typedef struct {
    lr_matrix X;
    const double *y;
    double *theta, *best, *r, *g;
} walker;

/* A walker at theta = 0. */
walker start(lr_matrix X, const double *y);

/* J at theta. This also brings r and g up to date. */
double cost(walker *w);

/* J less its minimum, computed without cancellation. It overwrites r and g. */
double gap(walker *w);

void step(walker *w, double rate);
double central_difference(walker *w, size_t j, double h);

/* How many such moves leave a millionth of the present excess cost. */
size_t steps_to_a_millionth(walker w, void (*move)(walker *, double),
                            double rate);

#endif
