/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 139554517. */
#include "safe-screening.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

#define NEARLY_ACTIVE 0.85

lr_status lr_start_correlations(lr_correlations *t, const lr_lasso *s,
                                lr_error *err) {
    size_t m = s->X.rows, n = s->X.cols;
    *t = (lr_correlations){.X = s->X, .count = n};
    t->c = lr_copy_vector(s->work, s->c, n);
    t->near = lr_new_array(s->work, n, sizeof *t->near);
    t->u = lr_new_vector(s->work, m);
    t->leeway = lr_new_vector(s->work, n);
    t->due = lr_new_vector(s->work, n);
    LR_TRY(lr_arena_status(s->work, err));
    for (size_t j = 0; j < n; j++) {
        t->near[j] = j;
        t->leeway[j] = sqrt((double)m / s->curvature[j]);
    }
    return LR_OK;
}

static double dot_in_lanes(const double *x, const double *y, size_t m) {
    double a = 0.0, b = 0.0, c = 0.0, d = 0.0;
    size_t i = 0;
    for (; i + 4 <= m; i += 4) {
        a += x[i] * y[i];
        b += x[i + 1] * y[i + 1];
        c += x[i + 2] * y[i + 2];
        d += x[i + 3] * y[i + 3];
    }
    for (; i < m; i++) {
        a += x[i] * y[i];
    }
    return (a + c) + (b + d);
}

static size_t list_due(const lr_correlations *t) {
    size_t count = 0, n = t->X.cols, *list = t->near;
    const double *due = t->due, drift = t->drift;
    for (size_t j = 0; j < n; j++) {
        list[count] = j;
        count += due[j] > drift ? 0 : 1;
    }
    return count;
}

void lr_update_correlations(lr_correlations *t, const double *r, double l1) {
    size_t m = t->X.rows, n = t->X.cols;
    lr_axpy(-1.0 / l1, r, t->u, m);
    t->drift += lr_norm(t->u, m);
    for (size_t i = 0; i < m; i++) {
        t->u[i] = r[i] / l1;
    }
    size_t due = list_due(t), count = 0;
    bool all = due > n / 3; /* then one product is quicker */
    if (all) {
        lr_transpose_times(t->X, r, t->c);
        t->drift = 0.0;
    }
    double per_row = 1.0 / (double)m, per_l1 = 1.0 / l1, drift = t->drift;
    for (size_t k = 0; k < (all ? n : due); k++) {
        size_t j = all ? k : t->near[k];
        double sum = all ? t->c[j] : dot_in_lanes(lr_column(t->X, j), r, m);
        t->c[j] = sum * per_row;
        double room = NEARLY_ACTIVE - fabs(t->c[j]) * per_l1;
        t->due[j] = drift + room * t->leeway[j];
        t->near[count] = j;
        count += room > 0.0 ? 0 : 1;
    }
    t->count = count;
}
