/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 2234869278. */
#include <linreg/vector.h>
#include <math.h>

double lr_dot(const double *x, const double *y, size_t m) {
    double sum = 0.0;
    for (size_t i = 0; i < m; i++) {
        sum += x[i] * y[i];
    }
    return sum;
}

void lr_axpy(double a, const double *x, double *y, size_t m) {
    for (size_t i = 0; i < m; i++) {
        y[i] += a * x[i];
    }
}

void lr_divide(double *x, double d, size_t m) {
    for (size_t i = 0; i < m; i++) {
        x[i] /= d;
    }
}

double lr_norm(const double *x, size_t m) {
    double largest = 0.0, sum = 0.0;
    for (size_t i = 0; i < m; i++) {
        largest = fabs(x[i]) > largest ? fabs(x[i]) : largest;
    }
    double unit = largest > 0.0 ? largest : 1.0;
    for (size_t i = 0; i < m; i++) {
        sum += (x[i] / unit) * (x[i] / unit);
    }
    return unit * sqrt(sum);
}
