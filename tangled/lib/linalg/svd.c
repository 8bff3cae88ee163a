/* Tangled from chapters/06-svd.nw; edit that file. Checksum 1155813657. */
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/solve.h>
#include <linreg/spectrum.h>
#include <linreg/vector.h>
#include <string.h>

lr_status lr_find_spectrum(lr_matrix X, const double *y, lr_spectrum *s,
                           lr_arena *work, lr_error *err) {
    LR_TRY(lr_check_matrix(X, err));
    s->count = X.rows < X.cols ? X.rows : X.cols;
    s->sigma = lr_new_vector(work, s->count);
    s->V = lr_new_matrix(work, X.cols, s->count);
    s->uty = lr_new_vector(work, s->count);
    if (X.rows >= X.cols) {
        lr_matrix R = lr_new_matrix(work, X.cols, X.cols);
        double *c = lr_new_vector(work, X.cols);
        LR_TRY(lr_arena_status(work, err));
        LR_TRY(lr_triangularise(X, y, R, c, err));
        LR_TRY(lr_svd(R, s->sigma, s->V, err));
        lr_transpose_times(R, c, s->uty); /* R now holds its own U */
    } else {
        lr_matrix U = lr_new_matrix(work, X.rows, X.rows);
        LR_TRY(lr_arena_status(work, err));
        lr_transpose(X, s->V);
        LR_TRY(lr_svd(s->V, s->sigma, U, err));
        lr_transpose_times(U, y, s->uty);
    }
    return LR_OK;
}

size_t lr_spectrum_solve(lr_spectrum s, double *theta) {
    size_t terms = 0;
    memset(theta, 0, s.V.rows * sizeof *theta);
    for (size_t k = 0; k < s.count; k++) {
        if (s.sigma[k] > 0.0) {
            lr_axpy(s.uty[k] / s.sigma[k], lr_column(s.V, k), theta, s.V.rows);
            terms++;
        }
    }
    return terms;
}

void lr_trim_spectrum(lr_spectrum s, lr_matrix X) {
    double dimension = (double)(X.rows > X.cols ? X.rows : X.cols);
    for (size_t k = 1; k < s.count; k++) {
        if (s.sigma[k] <= dimension * DBL_EPSILON * s.sigma[0]) {
            s.sigma[k] = 0.0;
        }
    }
}

lr_status lr_solve_svd(lr_matrix X, const double *y, double *theta,
                       size_t *rank, lr_error *err) {
    lr_arena work = {0};
    lr_spectrum s;
    lr_status status = lr_find_spectrum(X, y, &s, &work, err);
    if (status == LR_OK) {
        lr_trim_spectrum(s, X); /* step 2 */
        *rank = lr_spectrum_solve(s, theta);
    }
    lr_arena_free(&work);
    return status;
}
