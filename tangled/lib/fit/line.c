/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 869017301. */
#include <float.h>
#include <linreg/line.h>
#include <linreg/moments.h>
#include <math.h>

lr_status lr_fit_line(const double *x, const double *y, size_t m,
                      lr_line *line, lr_error *err) {
    double sxx = lr_centred_product(x, x, m);
    double sxy = lr_centred_product(x, y, m);
    line->slope = sxy / sxx;
    line->intercept = lr_mean(y, m) - line->slope * lr_mean(x, m);
    if (sxx < DBL_MIN) {
        return LR_FAIL(err, LR_SINGULAR, "x does not vary enough to have a slope");
    }
    if (!isfinite(sxx) || !isfinite(line->intercept)) {
        return LR_FAIL(err, LR_INVALID, "a value is missing or too large");
    }
    return LR_OK;
}
