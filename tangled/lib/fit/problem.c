/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3914395472. */
#include "problem.h"
#include <float.h>
#include <linreg/moments.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static double centre(double *x, size_t m) {
    double removed = 0.0;
    for (int pass = 0; pass < 2; pass++) {
        double mean = lr_mean(x, m);
        for (size_t i = 0; i < m; i++) {
            x[i] -= mean;
        }
        removed += mean;
    }
    return removed;
}

lr_status lr_new_problem(lr_problem *s, size_t m, size_t n, lr_arena *work,
                         lr_error *err) {
    *s = (lr_problem){.Z = lr_new_matrix(work, m, n), .length = 1.0};
    s->y = lr_new_vector(work, m);
    s->mean = lr_new_vector(work, n);
    s->mean_low = lr_new_vector(work, n);
    s->scale = lr_new_vector(work, n);
    s->rounding = lr_new_vector(work, n);
    s->constant = lr_new_array(work, n, sizeof(bool));
    return lr_arena_status(work, err);
}

/* Returns the mean, and gives the length that x had with it. */
static double take_out_mean(const lr_problem *s, bool intercept, double *x,
                            double *length) {
    if (s->root != NULL) {
        return lr_centre_and_weigh(s, intercept, x, length);
    }
    *length = lr_norm(x, s->Z.rows);
    return intercept ? centre(x, s->Z.rows) : 0.0;
}

/* Of the column x, which has become z. */
static double exposed_share(const double *x, const double *z, double mean,
                            const double *weights, size_t m) {
    lr_anchor anchor = {0};
    lr_track_anchor(&anchor, x, weights, m);
    double spread = weights != NULL ? lr_norm(z, m) : 0.0;
    return lr_exposed_share(anchor, spread, mean * sqrt((double)m));
}

lr_status lr_standardise(lr_matrix features, const double *y, lr_fit_options o,
                         lr_problem *s, lr_arena *work, lr_error *err) {
    size_t m = features.rows, n = features.cols;
    bool intercept = !o.no_intercept;
    if (m == 0) {
        return LR_FAIL(err, LR_INVALID, "there are no rows to fit");
    }
    LR_TRY(lr_new_problem(s, m, n, work, err));
    memcpy(s->y, y, m * sizeof *y);
    lr_copy(features, s->Z);
    LR_TRY(lr_take_weights(o.weights, s, work, err));
    s->y_mean = take_out_mean(s, intercept, s->y, &s->y_rounding);
    s->y_rounding *=
        lr_rounding_of(y, m) * exposed_share(y, s->y, s->y_mean, o.weights, m);
    if (!isfinite(lr_norm(s->y, m))) {
        return lr_refuse_column(n, n, err);
    }
    for (size_t j = 0; j < n; j++) {
        double epsilon = lr_rounding_of(lr_column(features, j), m);
        epsilon = fmax(epsilon, o.rounding != NULL ? o.rounding[j] : 0.0);
        double *z = lr_column(s->Z, j), length;
        s->mean[j] = take_out_mean(s, intercept, z, &length);
        epsilon *=
            exposed_share(lr_column(features, j), z, s->mean[j], o.weights, m);
        double rounding = epsilon * length;
        s->scale[j] = lr_norm(z, m);
        s->rounding[j] = (double)(m + n + 10) * DBL_EPSILON;
        s->constant[j] = s->scale[j] <= rounding;
        if (s->constant[j]) {
            memset(z, 0, m * sizeof *z);
            s->scale[j] = length > 0.0 ? length : 1.0;
        } else {
            lr_divide(z, s->scale[j], m);
            s->rounding[j] += rounding / s->scale[j];
        }
        if (!isfinite(length) || !isfinite(s->scale[j])) {
            return lr_refuse_column(j, n, err);
        }
        const double *x = lr_column(features, j);
        for (size_t i = 0; i < m && length > 100.0 * s->scale[j]; i++) {
            double share = s->root != NULL ? s->root[i] * s->root[i] : 1.0;
            s->mean_low[j] += share * (x[i] - s->mean[j]) / (double)m;
        }
    }
    return LR_OK;
}

void lr_use_unit_deviations(lr_problem *s) {
    double root_m = s->length = sqrt((double)s->Z.rows);
    for (size_t j = 0; j < s->Z.cols; j++) {
        lr_divide(lr_column(s->Z, j), 1.0 / root_m, s->Z.rows);
        s->scale[j] /= root_m;
        s->rounding[j] *= root_m;
    }
}

lr_status lr_restore_units(const lr_problem *s, double *theta, lr_error *err) {
    double *w = theta + 1;
    for (size_t j = 0; j < s->Z.cols; j++) {
        double b = s->constant[j] ? 0.0 : w[j];
        w[j] = b == 0.0 ? 0.0 : b / s->scale[j];
        if (!isnormal(w[j]) && !(fabs(b) < 1e-200)) {
            return LR_FAIL(err, LR_INVALID,
                           "slope %zu is beyond the range of a double; change "
                           "the units of its feature or of the target",
                           j + 1);
        }
    }
    theta[0] = s->y_mean - lr_dot(s->mean, w, s->Z.cols);
    if (!isfinite(theta[0])) {
        return LR_FAIL(err, LR_INVALID, "the intercept is too large");
    }
    return LR_OK;
}
