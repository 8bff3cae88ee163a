/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 2587931387. */
#ifndef LINREG_KERNELS_EIGEN_H
#define LINREG_KERNELS_EIGEN_H
#include <linreg/matrix.h>

/* G = V diag(values) V', largest first, for a Gram matrix, which is used up. */
lr_status lr_gram_eigen(lr_matrix G, double *values, lr_matrix V,
                        lr_error *err);

#endif
