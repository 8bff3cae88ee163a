/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 649846644. */
#include "solvers.h"
#include <linreg/ridge.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static lr_status by_extra_rows(const lr_problem *s, double lambda, lr_fit *fit,
                               lr_arena *work, lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols;
    lr_problem taller = *s;
    taller.Z = lr_new_matrix(work, m + n, n);
    taller.y = lr_new_vector(work, m + n);
    LR_TRY(lr_arena_status(work, err));
    lr_copy(s->Z, lr_block(taller.Z, 0, 0, m, n));
    memcpy(taller.y, s->y, m * sizeof(double));
    for (size_t j = 0; j < n; j++) {
        LR_AT(taller.Z, m + j, j) = sqrt(lambda / (double)m);
    }
    lr_status status = lr_fit_by_triangle(&taller, fit, work, err);
    return status == LR_SINGULAR ? lr_refuse_solver(fit->solver, err) : status;
}

lr_status lr_fit_ridge(lr_problem *s, lr_fit_options asked, lr_fit *fit,
                       lr_arena *work, lr_error *err) {
    double lambda = asked.strength, unit = lambda / (double)s->Z.rows;
    lr_spectrum spectrum;
    size_t n = s->Z.cols;
    double *b = fit->theta + 1, *by_svd = lr_new_vector(work, n), factor = 1.0;
    LR_TRY(lr_trusted_spectrum(s, &spectrum, work, err));
    lr_ridge_solve(spectrum, unit, by_svd);
    fit->effective_df = lr_ridge_df(spectrum, unit);
    fit->solver = asked.solver == LR_AUTO ? LR_SVD : asked.solver;
    if (fit->solver == LR_SVD) {
        memcpy(b, by_svd, n * sizeof *b);
    } else if (fit->solver == LR_GD || fit->solver == LR_SGD) {
        LR_TRY(lr_fit_by_descent(s, asked, lambda, fit, work, err));
        factor = sqrt((double)s->Z.rows);
    } else {
        LR_TRY(by_extra_rows(s, lambda, fit, work, err));
    }
    lr_mark_constants(s, fit);
    double allowed = 1e-6 * lr_norm(by_svd, n);
    allowed += 1e-12 * lr_norm(s->y, s->Z.rows);
    lr_axpy(-factor, b, by_svd, n);
    return lr_norm(by_svd, n) <= allowed ? LR_OK
                                         : lr_refuse_solver(fit->solver, err);
}
