/* Tangled from chapters/06-svd.nw; edit that file. Checksum 1286402500. */
#ifndef LINREG_SPECTRUM_H
#define LINREG_SPECTRUM_H
#include <linreg/matrix.h>
LR_BEGIN_DECLS

/* A least-squares problem along the axes of its SVD. */
typedef struct {
    size_t count;  /* the smaller of m and p */
    double *sigma; /* the singular values, largest first */
    lr_matrix V;   /* p x count */
    double *uty;   /* the inner product of each column of U with y */
} lr_spectrum;

/* Decomposes a finite X of any shape. The result lives in `work`. */
lr_status lr_find_spectrum(lr_matrix X, const double *y, lr_spectrum *s,
                           lr_arena *work, lr_error *err);

/* The minimum-norm solution from the singular values that are not 0.
 * Returns their number. */
size_t lr_spectrum_solve(lr_spectrum s, double *theta);

/* Sets to 0 the singular values of X that lr_solve_svd counts as zero. */
void lr_trim_spectrum(lr_spectrum s, lr_matrix X);

LR_END_DECLS
#endif
