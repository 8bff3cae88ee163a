/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 3088374201. */
#include "stochastic-descent.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

double lr_gradient(lr_matrix X, const double *y, const double *theta,
                   double *r, double *g) {
    double m = (double)X.rows;
    lr_times(X, theta, r);
    for (size_t i = 0; i < X.rows; i++) {
        r[i] = y[i] - r[i];
    }
    lr_transpose_times(X, r, g);
    lr_divide(g, -m, X.cols);
    return lr_dot(r, r, X.rows) / (2.0 * m);
}

static lr_status finish(lr_descent *run, lr_outcome outcome, lr_error *err) {
    run->outcome = outcome;
    if (outcome == LR_DIVERGED) {
        return LR_FAIL(err, LR_NO_CONVERGENCE,
                       "descent diverged in pass %zu; lower the rate",
                       run->passes);
    }
    if (outcome == LR_OUT_OF_STEPS) {
        return LR_FAIL(err, LR_NO_CONVERGENCE,
                       "descent had not converged after %zu passes; change the "
                       "rate or the solver",
                       run->passes);
    }
    return LR_OK;
}

static lr_status descend(lr_matrix X, const double *y, lr_descent_options o,
                         double *theta, lr_descent *run, lr_arena *work,
                         lr_error *err) {
    size_t p = X.cols;
    double *r = lr_new_vector(work, X.rows), *g = lr_new_vector(work, p);
    double *best = lr_new_vector(work, p);
    lr_sgd_state sgd = lr_new_sgd_state(work, X, o.seed);
    LR_TRY(lr_arena_status(work, err));
    double cost_at_zero = lr_gradient(X, y, best, r, g);
    double norm_at_zero = lr_norm(g, p);
    double lowest = lr_gradient(X, y, theta, r, g);
    lowest += lr_add_penalty(o, X.rows, theta, g, p);
    double ceiling = o.batch == 0 || o.batch >= X.rows
                         ? lowest + 1e-12 * (lowest + cost_at_zero)
                         : 1e4 * (lowest + cost_at_zero);
    if (!isfinite(ceiling) || !isfinite(norm_at_zero)) {
        return LR_FAIL(err, LR_INVALID, "a value is missing or too large");
    }
    for (run->passes = 0;; run->passes++) {
        run->cost = lr_gradient(X, y, theta, r, g);
        run->cost += lr_add_penalty(o, X.rows, theta, g, p);
        if (!(run->cost <= ceiling)) {
            memcpy(theta, best, p * sizeof *theta);
            run->cost = lowest;
            return finish(run, LR_DIVERGED, err);
        }
        if (run->cost <= lowest) {
            memcpy(best, theta, p * sizeof *theta);
            lowest = run->cost;
        }
        if (lr_norm(g, p) <= o.tolerance * norm_at_zero) {
            return finish(run, LR_CONVERGED, err);
        }
        if (run->passes == o.most_passes) {
            return finish(run, LR_OUT_OF_STEPS, err);
        }
        if (o.batch == 0 && o.decay == 0.0) {
            lr_axpy(-o.rate, g, theta, p);
        } else {
            lr_stochastic_pass(X, y, o, g, theta, &sgd);
        }
    }
}

lr_status lr_descend(lr_matrix X, const double *y, lr_descent_options o,
                     double *theta, lr_descent *run, lr_error *err) {
    LR_TRY(lr_check_matrix(X, err));
    *run = (lr_descent){.outcome = LR_OUT_OF_STEPS};
    if (X.rows == 0 || !(o.rate > 0.0) || !(o.tolerance >= 0.0) ||
        !(o.decay >= 0.0) || !(o.ridge >= 0.0)) {
        return LR_FAIL(err, LR_INVALID,
                       "descent needs rows, a positive rate, and no negative "
                       "option");
    }
    lr_arena work = {0};
    lr_status status = descend(X, y, o, theta, run, &work, err);
    lr_arena_free(&work);
    return status;
}
