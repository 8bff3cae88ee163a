/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 1119498406. */
#include <linreg/moments.h>
#include <linreg/score.h>
#include <math.h>

lr_score lr_score_residuals(const double *y, const double *r, size_t m) {
    lr_score s = {.tss = lr_centred_product(y, y, m)};
    for (size_t i = 0; i < m; i++) {
        s.rss += r[i] * r[i];
        s.mae += fabs(r[i]) / (double)m;
    }
    s.mse = s.rss / (double)m;
    s.rmse = sqrt(s.mse);
    s.r2 = s.tss > 0.0 ? 1.0 - s.rss / s.tss : (double)NAN;
    return s;
}
