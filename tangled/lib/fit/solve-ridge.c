/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 2502275992. */
#include "solvers.h"
#include <linreg/ridge.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static lr_status by_extra_rows(const lr_problem *s, double lambda,
                               lr_solution *x, lr_arena *work, lr_error *err) {
    size_t m = s->Z.rows, n = s->Z.cols;
    lr_problem taller = *s;
    taller.Z = lr_new_matrix(work, m + n, n);
    taller.y = lr_new_vector(work, m + n);
    LR_TRY(lr_arena_status(work, err));
    lr_copy(s->Z, lr_block(taller.Z, 0, 0, m, n));
    memcpy(taller.y, s->y, m * sizeof(double));
    for (size_t j = 0; j < n; j++) {
        LR_AT(taller.Z, m + j, j) = sqrt(lambda);
    }
    lr_column_space unused;
    lr_status status = lr_solve_by_triangle(&taller, x, &unused, work, err);
    return status == LR_SINGULAR ? lr_refuse_solver(x->solver, err) : status;
}

static lr_status by_named_solver(const lr_problem *s, lr_fit_options o,
                                 double lambda, lr_solution *x, lr_arena *work,
                                 lr_error *err) {
    size_t n = s->Z.cols;
    lr_solution own = {.w = lr_new_vector(work, n), .solver = o.solver};
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(o.solver == LR_GD || o.solver == LR_SGD
               ? lr_solve_by_descent(s, o, lambda, &own, work, err)
               : by_extra_rows(s, lambda, &own, work, err));
    double allowed = 1e-6 * lr_norm(x->w, n);
    allowed += 1e-12 * lr_norm(s->y, s->Z.rows) / s->length;
    lr_axpy(-1.0, own.w, x->w, n);
    if (!(lr_norm(x->w, n) <= allowed)) {
        return lr_refuse_solver(o.solver, err);
    }
    memcpy(x->w, own.w, n * sizeof *x->w);
    x->solver = o.solver;
    x->iterations = own.iterations;
    return LR_OK;
}

lr_status lr_solve_ridge(const lr_problem *s, lr_fit_options o, lr_solution *x,
                         lr_arena *work, lr_error *err) {
    double lambda = o.strength * lr_ridge_unit(s, o.penalty);
    lr_spectrum spectrum;
    LR_TRY(lr_trusted_spectrum(s, &spectrum, work, err));
    lr_ridge_solve(spectrum, lambda, x->w);
    x->df = lr_ridge_df(spectrum, lambda);
    x->solver = LR_SVD;
    bool named = o.solver != LR_AUTO && o.solver != LR_SVD;
    return named ? by_named_solver(s, o, lambda, x, work, err) : LR_OK;
}
