/* Tangled from chapters/appendices/lapack-kernels.nw; edit that file. Checksum 3863960118. */
#include <linreg/kernels.h>
#include <stdlib.h>

#define BUFFER ((size_t)130 * 1024 * 1024)

size_t lr_kernel_memory(void) { return 2 * BUFFER; }

lr_status lr_reserve_for_kernels(lr_error *err) {
    void *volatile room = malloc(BUFFER);
    if (room == NULL) {
        return LR_FAIL(err, LR_NO_MEMORY,
                       "out of memory: the BLAS needs 130 MB to work in");
    }
    free(room);
    double one = 1.0;
    return lr_cholesky((lr_matrix){&one, 1, 1, 1}, err);
}
