/* Tangled from chapters/15-every-digit.nw; edit that file. Checksum 548786393. */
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
} lr_twofold;

static inline lr_twofold lr_exact_sum(double a, double b) {
    double s = a + b, b_part = s - a, a_part = s - b_part;
    lr_twofold sum = {s, (a - a_part) + (b - b_part)};
    return sum;
}

static inline lr_twofold lr_exact_product(double a, double b) {
    double p = a * b;
    lr_twofold product = {p, fma(a, b, -p)};
    return product;
}

static inline lr_twofold lr_plus(lr_twofold x, lr_twofold y) {
    lr_twofold s = lr_exact_sum(x.high, y.high);
    return lr_exact_sum(s.high, s.low + (x.low + y.low));
}

static inline lr_twofold lr_by(lr_twofold x, lr_twofold y) {
    lr_twofold p = lr_exact_product(x.high, y.high);
    return lr_exact_sum(p.high, p.low + (x.high * y.low + x.low * y.high));
}

static inline lr_twofold lr_minus(lr_twofold x) {
    lr_twofold negative = {-x.high, -x.low};
    return negative;
}

/* These take a twofold vector as two arrays, which overlap nothing. The first
 * adds a x to it, and may leave a low part above half a unit of the high. */
void lr_twofold_axpy(lr_twofold a, const double *x, double *high, double *low,
                     size_t m);
lr_twofold lr_twofold_dot(const double *x, const double *high,
                          const double *low, size_t m);

LR_END_DECLS
#endif
