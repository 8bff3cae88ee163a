/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 151967391. */
#include "solvers.h"
#include <linreg/bowl.h>
#include <linreg/descent.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* A limit on the cells visited, and so on the time. Single rows are slower. */
static size_t most_passes(lr_matrix Z, lr_solver solver) {
    double cells = (double)Z.rows * (double)Z.cols;
    double passes = (solver == LR_SGD ? 2e9 : 2e10) / cells;
    return (size_t)fmin(fmax(passes, 1e3), 1e6);
}

static lr_descent_options plan_descent(const lr_problem *s, lr_bowl bowl,
                                       lr_fit_options asked, double ridge) {
    double m = (double)s->Z.rows, largest = bowl.lambda[0];
    double norm_at_zero = sqrt(lr_remaining(bowl, bowl.pull, 0.0, 0.0));
    double noise = 1e-14 * sqrt(largest / m) * lr_norm(s->y, s->Z.rows);
    lr_descent_options o = {.seed = asked.seed};
    o.most_passes = most_passes(s->Z, asked.solver);
    o.tolerance = fmax(1e-9 * bowl.lambda[bowl.count - 1] / largest,
                       fmin(noise / norm_at_zero, 2.0));
    o.ridge = ridge;
    o.no_intercept = true;
    o.rate = 1.0 / largest;
    if (asked.solver == LR_SGD) {
        o.batch = 1;
        o.anchored = true;
        o.rate = 0.25 / (lr_longest_row(s->Z) + ridge / m);
    }
    o.rate = asked.rate > 0.0 ? asked.rate : o.rate;
    return o;
}

/* A pass of single rows does about as much as one step at m times the rate. */
static lr_status refuse_if_hopeless(lr_bowl bowl, lr_descent_options o,
                                    size_t m, lr_error *err) {
    double largest = bowl.lambda[0];
    double rate = o.batch > 0 ? fmin(o.rate * (double)m, 1 / largest) : o.rate;
    if (rate * largest >= 2.0) {
        return LR_FAIL(err, LR_NO_CONVERGENCE,
                       "descent diverges at this rate; use at most %.4g",
                       1.999 / largest);
    }
    double fraction = o.tolerance * o.tolerance;
    double passes = lr_predict_steps(bowl, bowl.pull, rate, fraction);
    if (passes > (double)o.most_passes) {
        return LR_FAIL_WITH(
            err, LR_NO_CONVERGENCE, LR_DROP_RATE, NULL,
            "descent would need about %.0e passes, and the limit is "
            "%zu; use the auto solver",
            fmin(passes, 1e15), o.most_passes);
    }
    return LR_OK;
}

lr_status lr_solve_by_descent(const lr_problem *s, lr_fit_options asked,
                              double ridge, lr_solution *x, lr_arena *work,
                              lr_error *err) {
    x->solver = asked.solver;
    memset(x->w, 0, s->Z.cols * sizeof *x->w);
    lr_bowl bowl;
    LR_TRY(lr_survey(s->Z, s->y, &bowl, work, err));
    if (ridge == 0.0 && (double)bowl.count != x->df) {
        return lr_refuse_solver(asked.solver, err);
    }
    if (bowl.count == 0) {
        return LR_OK;
    }
    for (size_t k = 0; k < bowl.count; k++) {
        bowl.lambda[k] += ridge / (double)s->Z.rows;
    }
    lr_descent_options o = plan_descent(s, bowl, asked, ridge);
    double kappa = bowl.lambda[0] / bowl.lambda[bowl.count - 1];
    if (o.tolerance < 1.0 && kappa > 1e9) {
        return lr_refuse_solver(asked.solver, err);
    }
    LR_TRY(refuse_if_hopeless(bowl, o, s->Z.rows, err));
    lr_descent run;
    LR_TRY(lr_descend(s->Z, s->y, o, x->w, &run, err));
    x->iterations = run.passes;
    return LR_OK;
}
