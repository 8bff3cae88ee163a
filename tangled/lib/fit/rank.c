/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 4284419476. */
#include "solvers.h"
#include <float.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

static double norm_1(const double *x, size_t n) {
    double sum = 0.0;
    for (size_t j = 0; j < n; j++) {
        sum += fabs(x[j]);
    }
    return sum;
}

static double null_part(lr_spectrum C, double *f, double *q) {
    size_t n = C.V.rows;
    *q = 0.0;
    for (size_t k = 0; k < C.count; k++) {
        if (C.sigma[k] > 0.0) {
            double along = lr_dot(lr_column(C.V, k), f, n);
            lr_axpy(-along, lr_column(C.V, k), f, n);
            *q = hypot(*q, along / C.sigma[k]);
        }
    }
    return lr_dot(f, f, n) / fmax(norm_1(f, n), DBL_MIN);
}

static void test_slope(const lr_problem *s, lr_spectrum C, size_t j, double *f,
                       lr_rank *r) {
    size_t n = s->Z.cols;
    double left = 1.0, q = INFINITY;
    for (size_t k = 0; k < C.count; k++) {
        left -= C.sigma[k] > 0.0 ? LR_AT(C.V, j, k) * LR_AT(C.V, j, k) : 0.0;
    }
    bool identified = left < 0.5 / (double)n;
    if (identified) {
        memset(f, 0, n * sizeof *f);
        f[j] = 1.0;
        double needed = null_part(C, f, &q);
        identified = r->rank == n || needed <= q + 8 * DBL_EPSILON;
    }
    r->identified[j + 1] = identified;
    r->sensitivity[j + 1] =
        identified ? s->length * q / s->rounding[j] : (double)INFINITY;
}

static void test_intercept(const lr_problem *s, lr_spectrum C, double *f,
                           lr_rank *r) {
    double root_m = sqrt((double)s->Z.rows), q;
    for (size_t j = 0; j < s->Z.cols; j++) {
        double entry = root_m * (s->mean[j] / s->scale[j]) / s->rounding[j];
        f[j] = r->identified[j + 1] ? 0.0 : entry;
    }
    double needed = null_part(C, f, &q);
    r->identified[0] = needed <= q + 1.0;
}

lr_status lr_rounding_spectrum(const lr_problem *s, lr_spectrum *C,
                               lr_arena *work, lr_error *err) {
    lr_matrix scaled = lr_new_matrix(work, s->Z.rows, s->Z.cols);
    LR_TRY(lr_arena_status(work, err));
    lr_copy(s->Z, scaled);
    for (size_t j = 0; j < scaled.cols; j++) {
        lr_divide(lr_column(scaled, j), s->rounding[j], scaled.rows);
    }
    return lr_find_spectrum(scaled, s->y, C, work, err);
}

lr_status lr_find_rank(const lr_problem *s, lr_rank *r, lr_arena *work,
                       lr_error *err) {
    size_t n = s->Z.cols;
    double *f = lr_new_vector(work, n);
    *r = (lr_rank){0, lr_new_array(work, n + 1, sizeof(bool)),
                   lr_new_vector(work, n + 1)};
    lr_spectrum C;
    LR_TRY(lr_rounding_spectrum(s, &C, work, err));
    for (size_t k = 0; k < C.count; k++) {
        if (C.sigma[k] <= norm_1(lr_column(C.V, k), n)) {
            C.sigma[k] = 0.0;
        } else {
            r->rank++;
        }
    }
    for (size_t j = 0; j < n; j++) {
        test_slope(s, C, j, f, r);
    }
    test_intercept(s, C, f, r);
    return LR_OK;
}
