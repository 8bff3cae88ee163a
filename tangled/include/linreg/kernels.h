/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 333692421. */
#ifndef LINREG_KERNELS_H
#define LINREG_KERNELS_H
#include <linreg/matrix.h>
LR_BEGIN_DECLS

/* Two implementations of this header exist; the choice is made by linking.
 * Shapes must agree, and no result may overlap an argument. */

/* y_hat = X theta. */
void lr_times(lr_matrix X, const double *theta, double *y_hat);

/* dots = X'y. */
void lr_transpose_times(lr_matrix X, const double *y, double *dots);

/* C = A B. */
void lr_multiply(lr_matrix A, lr_matrix B, lr_matrix C);

/* G = X'X, in both triangles. */
void lr_gram(lr_matrix X, lr_matrix G);

/* These replace the vector by the solution of R theta = z, and of R'z = b.
 * They read only the upper triangle of R, whose diagonal must have no zero. */
void lr_back_substitute(lr_matrix R, double *z);
void lr_forward_substitute(lr_matrix R, double *b);

/* Replaces the upper triangle of G by R, where G = R'R. Fails with
 * LR_SINGULAR, naming the column, at the first pivot that is not positive. */
lr_status lr_cholesky(lr_matrix G, lr_error *err);

/* Factors a finite X with rows >= cols in place, as LAPACK does: R on and above
 * the diagonal, the reflections below it and in the cols entries of tau. */
lr_status lr_qr(lr_matrix X, double *tau, lr_error *err);

/* Replaces a finite X with rows >= cols by U, where X = U diag(sigma) V'.
 * sigma is sorted, largest first; where it is 0, U's column is unspecified. */
lr_status lr_svd(lr_matrix X, double *sigma, lr_matrix V, lr_error *err);

/* Adds X'X to the upper triangle of G. What is below may be overwritten. */
void lr_add_gram(lr_matrix X, lr_matrix G);

/* Calls task(k, context) for each k below count, in any order and perhaps in
 * several threads at once. A task must call no other kernel. */
typedef void lr_task(size_t k, void *context);
void lr_run_tasks(size_t count, lr_task *task, void *context);

/* Takes now the memory that the kernels will keep for their own use. Call it
 * first if the process has a limit on memory. */
lr_status lr_reserve_for_kernels(lr_error *err);

/* The most bytes that they may need for that, on one core. */
size_t lr_kernel_memory(void);

LR_END_DECLS
#endif
