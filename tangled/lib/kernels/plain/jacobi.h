/* Tangled from chapters/06-svd.nw; edit that file. Checksum 3230422624. */
#ifndef LINREG_KERNELS_PLAIN_JACOBI_H
#define LINREG_KERNELS_PLAIN_JACOBI_H
#include <linreg/matrix.h>

/* One sweep of lr_svd, on a matrix whose longest column has a norm near 1.
 * Returns whether it found anything to rotate. */
bool lr_jacobi_sweep(lr_matrix X, lr_matrix V);

#endif
