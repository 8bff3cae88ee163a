/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 906284854. */
#ifndef SHAPES_H
#define SHAPES_H
#include "walker.h"
#include <linreg/bowl.h>
#include <linreg/scaling.h>

lr_bowl bowl_of(lr_matrix X, const double *y);
double kappa_of(lr_bowl bowl);

/* A scaled copy of the features. `scalings` may be NULL. */
lr_matrix scaled(lr_matrix features, lr_scaling_kind kind,
                 lr_scaling *scalings);

/* A walker at zero, on a column of ones and the standardised features. */
walker start_standardised(dataset d);

/* The seedlings with x, x + 10, 10 x, and then x by min-max, centred and
 * standardised, for k from 0 to 5. */
walker seedlings_in_form(size_t k);

#endif
