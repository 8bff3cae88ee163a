/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 2381079561. */
#include "../eigen.h"
#include <linreg/kernels.h>

lr_status lr_gram_eigen(lr_matrix G, double *values, lr_matrix V,
                        lr_error *err) {
    return lr_svd(G, values, V, err);
}
