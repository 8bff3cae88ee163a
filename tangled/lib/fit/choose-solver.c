/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3114515267. */
#include "solvers.h"

lr_status lr_solve(lr_problem *s, lr_fit_options o, lr_solution *x,
                   lr_column_space *space, lr_arena *work, lr_error *err) {
    if (lr_is_penalised(o)) {
        lr_use_unit_deviations(s);
        return lr_l1_ratio_of(o) > 0.0 ? lr_solve_lasso(s, o, x, work, err)
                                       : lr_solve_ridge(s, o, x, work, err);
    }
    if (o.solver == LR_GD || o.solver == LR_SGD) {
        lr_use_unit_deviations(s);
        LR_TRY(lr_solve_by_svd(s, x, space, work, err)); /* for the rank */
        return lr_solve_by_descent(s, o, 0.0, x, work, err);
    }
    if (o.solver != LR_SVD) {
        x->solver = o.solver == LR_AUTO ? LR_QR : o.solver;
        lr_status status = lr_solve_by_triangle(s, x, space, work, err);
        if (status != LR_SINGULAR) {
            x->solver = s->by_gram ? LR_CHOLESKY : x->solver;
            return status;
        }
        if (o.solver != LR_AUTO) {
            return lr_refuse_solver(o.solver, err);
        }
    }
    return lr_solve_by_svd(s, x, space, work, err);
}
