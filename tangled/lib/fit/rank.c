/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2289468852. */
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

static double leftover(lr_spectrum B, double *a, double *g) {
    size_t n = B.V.rows;
    *g = 0.0;
    for (size_t k = 0; k < B.count; k++) {
        if (B.sigma[k] > 0.0) {
            double along = lr_dot(lr_column(B.V, k), a, n);
            lr_axpy(-along, lr_column(B.V, k), a, n);
            *g = hypot(*g, along / B.sigma[k]);
        }
    }
    return lr_dot(a, a, n) / fmax(norm_1(a, n), DBL_MIN);
}

static void test_slope(const lr_problem *s, lr_spectrum B, size_t j, double *a,
                       lr_rank *r) {
    size_t n = s->Z.cols;
    double left = 1.0, g = INFINITY;
    for (size_t k = 0; k < B.count; k++) {
        left -= B.sigma[k] > 0.0 ? LR_AT(B.V, j, k) * LR_AT(B.V, j, k) : 0.0;
    }
    bool identified = left < 0.5 / (double)n;
    if (identified) {
        memset(a, 0, n * sizeof *a);
        a[j] = 1.0;
        double needed = leftover(B, a, &g);
        identified = r->rank == n || needed <= g + 8 * DBL_EPSILON;
    }
    r->identified[j + 1] = identified;
    r->sensitivity[j + 1] =
        identified ? s->length * g / s->rounding[j] : (double)INFINITY;
}

static void test_intercept(const lr_problem *s, lr_spectrum B, double *a,
                           lr_rank *r) {
    double root_m = sqrt((double)s->Z.rows), g;
    for (size_t j = 0; j < s->Z.cols; j++) {
        double entry = root_m * (s->mean[j] / s->scale[j]) / s->rounding[j];
        a[j] = r->identified[j + 1] ? 0.0 : entry;
    }
    double needed = leftover(B, a, &g);
    r->identified[0] = needed <= g + 1.0;
}

lr_status lr_rounding_spectrum(const lr_problem *s, lr_spectrum *B,
                               lr_arena *work, lr_error *err) {
    lr_matrix scaled = lr_new_matrix(work, s->Z.rows, s->Z.cols);
    LR_TRY(lr_arena_status(work, err));
    lr_copy(s->Z, scaled);
    for (size_t j = 0; j < scaled.cols; j++) {
        lr_divide(lr_column(scaled, j), s->rounding[j], scaled.rows);
    }
    return lr_find_spectrum(scaled, s->y, B, work, err);
}

lr_status lr_find_rank(const lr_problem *s, lr_rank *r, lr_arena *work,
                       lr_error *err) {
    size_t n = s->Z.cols;
    double *a = lr_new_vector(work, n);
    *r = (lr_rank){0, lr_new_array(work, n + 1, sizeof(bool)),
                   lr_new_vector(work, n + 1)};
    lr_spectrum B;
    LR_TRY(lr_rounding_spectrum(s, &B, work, err));
    for (size_t k = 0; k < B.count; k++) {
        if (B.sigma[k] <= norm_1(lr_column(B.V, k), n)) {
            B.sigma[k] = 0.0;
        } else {
            r->rank++;
        }
    }
    for (size_t j = 0; j < n; j++) {
        test_slope(s, B, j, a, r);
    }
    test_intercept(s, B, a, r);
    return LR_OK;
}
