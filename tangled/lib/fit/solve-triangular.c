/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 79465334. */
#include "solvers.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/solve.h>
#include <linreg/vector.h>
#include <math.h>

static void find_sensitivities(lr_matrix R, lr_matrix inverse, double *length) {
    for (size_t j = 0; j < R.cols; j++) {
        double *column = lr_column(inverse, j); /* all zeros so far */
        column[j] = 1.0;
        lr_back_substitute(lr_block(R, 0, 0, j + 1, j + 1), column);
        for (size_t i = 0; i <= j; i++) {
            length[i] = hypot(length[i], column[i]);
        }
    }
}

lr_status lr_solve_by_triangle(const lr_problem *s, lr_solution *x,
                               lr_column_space *space, lr_arena *work,
                               lr_error *err) {
    size_t n = s->Z.cols;
    if (s->Z.rows < n) {
        return LR_SINGULAR;
    }
    lr_matrix R = lr_new_matrix(work, n, n),
              inverse = lr_new_matrix(work, n, n);
    *space = (lr_column_space){inverse, lr_new_vector(work, n + 1), NULL};
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(x->solver == LR_QR ? lr_solve_qr(s->Z, s->y, x->w, R, err)
                              : lr_solve_cholesky(s->Z, s->y, x->w, R, err));
    x->df = (double)n;
    find_sensitivities(R, inverse, space->sensitivity + 1);
    double S = lr_norm(space->sensitivity + 1, n);
    double cond_squared = (double)n * pow(S * s->length, 2); /* at most */
    bool independent = S * lr_norm(s->rounding, n) < 1.0;
    bool accurate = x->solver == LR_QR || cond_squared * DBL_EPSILON < 1e-7;
    return independent && accurate ? LR_OK : LR_SINGULAR;
}
