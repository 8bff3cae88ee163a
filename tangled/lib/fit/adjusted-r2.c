/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 4056827649. */
#include <linreg/score.h>
#include <math.h>

double lr_adjusted_r2(double r2, size_t m, size_t rank) {
    if (m <= rank) {
        return NAN;
    }
    return 1.0 - (1.0 - r2) * (double)(m - 1) / (double)(m - rank);
}
