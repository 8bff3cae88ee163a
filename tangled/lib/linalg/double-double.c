/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3348433086. */
#include <linreg/twofold.h>

#ifdef __FAST_MATH__
#error "-ffast-math would remove the low part of every double-double"
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#define INLINE static inline __attribute__((always_inline))
#define WIDE __attribute__((target("avx2,fma"))) static
#define HAS_WIDE \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#else
#define INLINE static inline
#define WIDE static
#define HAS_WIDE false
#endif

INLINE void accumulate(double x, double a_high, double a_low, double *high,
                       double *low) {
    lr_dd p = lr_two_product(x, a_high);
    lr_dd s = lr_two_sum(*high, p.high);
    *high = s.high;
    *low += s.low + fma(x, a_low, p.low);
}

#define LANES 8

INLINE lr_dd dot(const double *restrict x, const double *restrict high,
                 const double *restrict low, size_t m) {
    double sum[LANES] = {0}, lost[LANES] = {0};
    size_t i = 0;
    for (; i + LANES <= m; i += LANES) {
#pragma GCC unroll 8
        for (size_t k = 0; k < LANES; k++) {
            accumulate(x[i + k], high[i + k], low[i + k], sum + k, lost + k);
        }
    }
    lr_dd total = {0.0, 0.0};
    for (size_t k = 0; k < LANES; k++) {
        double lane = sum[k], rest = lost[k];
        if (i + k < m) {
            accumulate(x[i + k], high[i + k], low[i + k], &lane, &rest);
        }
        total = lr_dd_add(total, (lr_dd){lane, rest});
    }
    return total;
}

INLINE void axpy(lr_dd a, const double *restrict x, double *restrict high,
                 double *restrict low, size_t m) {
    size_t whole = m / LANES * LANES;
    for (size_t i = 0; i < whole; i++) {
        accumulate(x[i], a.high, a.low, high + i, low + i);
    }
    for (size_t i = whole; i < m; i++) {
        accumulate(x[i], a.high, a.low, high + i, low + i);
    }
}

WIDE void wide_axpy(lr_dd a, const double *restrict x,
                    double *restrict high, double *restrict low, size_t m) {
    axpy(a, x, high, low, m);
}

WIDE lr_dd wide_dot(const double *x, const double *high, const double *low,
                    size_t m) {
    return dot(x, high, low, m);
}

void lr_dd_axpy(lr_dd a, const double *x, double *high, double *low,
                size_t m) {
    if (HAS_WIDE) {
        wide_axpy(a, x, high, low, m);
    } else {
        axpy(a, x, high, low, m);
    }
}

lr_dd lr_dd_dot(const double *x, const double *high,
                const double *low, size_t m) {
    return HAS_WIDE ? wide_dot(x, high, low, m) : dot(x, high, low, m);
}
