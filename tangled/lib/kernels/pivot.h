/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 616333098. */
#ifndef LINREG_KERNELS_PIVOT_H
#define LINREG_KERNELS_PIVOT_H
#include <linreg/status.h>

/* Both sets of kernels report a failed factorisation in these words. */
static inline lr_status lr_fail_at_pivot(size_t j, lr_error *err) {
    return LR_FAIL(err, LR_SINGULAR,
                   "the Cholesky factorisation broke down at column %zu, "
                   "which rounding cannot tell from a linear combination "
                   "of those before it",
                   j);
}

#endif
