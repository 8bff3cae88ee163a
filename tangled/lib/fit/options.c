/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2812363750. */
#include "solvers.h"
#include <linreg/lasso.h>

bool lr_is_penalised(lr_fit_options options) {
    return options.penalty != LR_NO_PENALTY && options.strength != 0.0;
}

double lr_l1_ratio_of(lr_fit_options options) {
    if (options.penalty == LR_ELASTIC_NET) {
        return options.l1_ratio;
    }
    return options.penalty == LR_LASSO ? 1.0 : 0.0;
}

double lr_ridge_unit(const lr_problem *s, lr_penalty penalty) {
    return (double)s->Z.rows / (penalty == LR_RIDGE ? s->weight : 1.0);
}

const char *lr_solver_name(lr_solver solver) {
    static const char *const names[] = {"auto", "cholesky", "qr", "svd",
                                        "gd", "sgd", "sweeps"};
    return solver <= LR_COORDINATE_DESCENT ? names[solver] : "unknown";
}

lr_status lr_refuse_solver(lr_solver solver, lr_error *err) {
    return LR_FAIL(err, LR_SINGULAR,
                   "the %s solver cannot be accurate here, because the columns "
                   "are dependent or nearly so; use the auto solver",
                   lr_solver_name(solver));
}

lr_status lr_check_options(lr_fit_options o, lr_error *err) {
    if (o.solver >= LR_COORDINATE_DESCENT || !(o.rate >= 0.0)) {
        return LR_FAIL(err, LR_INVALID, "unknown solver, or a negative rate");
    }
    if (o.penalty > LR_ELASTIC_NET ||
        (o.penalty == LR_NO_PENALTY && o.strength != 0.0)) {
        return LR_FAIL(err, LR_INVALID, "a strength needs a known penalty");
    }
    if (!lr_is_penalised(o)) {
        return LR_OK;
    }
    if (lr_l1_ratio_of(o) > 0.0 && o.solver != LR_AUTO) {
        return LR_FAIL(err, LR_INVALID, "the lasso has its own solver");
    }
    return lr_check_penalty(o.strength, lr_l1_ratio_of(o), err);
}
