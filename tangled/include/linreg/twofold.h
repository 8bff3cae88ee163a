/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 511667225. */
#ifndef LINREG_TWOFOLD_H
#define LINREG_TWOFOLD_H
#include <linreg/status.h>
#include <math.h>
LR_BEGIN_DECLS

/* A number held as the sum of two doubles, with about 32 digits. The exact
 * operations are exact unless they overflow, or their low part underflows. None
 * of this survives -ffast-math. */
typedef struct {
    double high, low;
} lr_dd;

static inline lr_dd lr_two_sum(double a, double b) {
    double s = a + b, b_part = s - a, a_part = s - b_part;
    lr_dd sum = {s, (a - a_part) + (b - b_part)};
    return sum;
}

static inline lr_dd lr_two_product(double a, double b) {
    double p = a * b;
    lr_dd product = {p, fma(a, b, -p)};
    return product;
}

static inline lr_dd lr_dd_add(lr_dd x, lr_dd y) {
    lr_dd s = lr_two_sum(x.high, y.high);
    return lr_two_sum(s.high, s.low + (x.low + y.low));
}

static inline lr_dd lr_dd_multiply(lr_dd x, lr_dd y) {
    lr_dd p = lr_two_product(x.high, y.high);
    return lr_two_sum(p.high, p.low + (x.high * y.low + x.low * y.high));
}

static inline lr_dd lr_dd_negate(lr_dd x) {
    lr_dd negative = {-x.high, -x.low};
    return negative;
}

/* These take a double-double vector as two arrays, which alias nothing. The
 * first adds a x to it, and may leave a low part above half a unit of the high.
 */
void lr_dd_axpy(lr_dd a, const double *x, double *high, double *low,
                size_t m);
lr_dd lr_dd_dot(const double *x, const double *high,
                const double *low, size_t m);

LR_END_DECLS
#endif
