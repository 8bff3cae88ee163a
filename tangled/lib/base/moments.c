/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 2606209115. */
#include <linreg/moments.h>

double lr_mean(const double *x, size_t m) {
    double sum = 0.0, excess = 0.0;
    for (size_t i = 0; i < m; i++) {
        sum += x[i];
    }
    double mean = sum / (double)m;
    for (size_t i = 0; i < m; i++) {
        excess += x[i] - mean;
    }
    return mean + excess / (double)m;
}

double lr_centred_product(const double *x, const double *y, size_t m) {
    double x_bar = lr_mean(x, m), y_bar = lr_mean(y, m);
    double sum = 0.0;
    for (size_t i = 0; i < m; i++) {
        sum += (x[i] - x_bar) * (y[i] - y_bar);
    }
    return sum;
}
