/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 4045279064. */
#include "support/lab.h"
#include <linreg/moments.h>

static double sxx_from_raw_sums(const double *x, size_t m) {
    double sum = 0.0, squares = 0.0;
    for (size_t i = 0; i < m; i++) {
        sum += x[i];
        squares += x[i] * x[i];
    }
    double mean = sum / (double)m;
    return squares - (double)m * mean * mean;
}

static double *moved(double factor, double offset) {
    double *x = new_vector(5);
    for (size_t i = 0; i < 5; i++) {
        x[i] = offset + factor * seedling_x[i];
    }
    return x;
}

int main(void) {
    double *x = moved(1, 1767225600.0), squares = 5 * x[2] * x[2];
    double spacing = nextafter(squares, INFINITY) - squares;
    double raw = sxx_from_raw_sums(x, 5);
    claim(lr_centred_product(x, x, 5) == 26 && raw != 26);
    claim(fmod(raw, spacing) == 0);
    show_value("offset", "%.0f", x[0] - seedling_x[0]);
    show_value("centred", "%g", lr_centred_product(x, x, 5));
    show_value("raw", "%g", raw);
    show_value("squares", "%.1e", squares);
    show_value("spacing", "%g", spacing);
    show_value("digits_at_million", "%.0f",
               correct_digits(sxx_from_raw_sums(moved(0.1, 1e6), 5), 0.26));
    for (int k = 0; k <= 12; k++) {
        x = moved(0.1, pow(10, k));
        show_point("digits", "1e%d %g %g", k,
                   correct_digits(sxx_from_raw_sums(x, 5), 0.26),
                   correct_digits(lr_centred_product(x, x, 5), 0.26));
    }
    return 0;
}
