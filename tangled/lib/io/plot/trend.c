/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 2995614268. */
#include "overlay.h"
#include <math.h>

static size_t group_end(const lr_ranked *x, size_t m, size_t first,
                        double width) {
    size_t end = first + m / 10;
    while (end < m && (x[end].value - x[end - 1].value <= 1e-6 * width ||
                       x[end].value - x[first].value <= width / 50)) {
        end++;
    }
    return end + m / 20 > m ? m : end; /* too few are left for another */
}

void lr_write_trend(lr_axis across, lr_axis up, const lr_ranked *x,
                    const double *y, const double *weights, size_t m,
                    FILE *script) {
    for (size_t k = 0; k < m;) {
        size_t end = group_end(x, m, k, across.high - across.low);
        double sum_x = 0.0, sum_y = 0.0, total = 0.0;
        for (; k < end; k++) {
            size_t i = x[k].row;
            double w = weights != NULL ? weights[i] : 1.0;
            if (isfinite(y[i])) {
                sum_x += w * (x[k].value - across.low);
                sum_y += w * (y[i] - up.low);
                total += w;
            }
        }
        if (total > 0.0) {
            lr_write_point(across, up, across.low + sum_x / total,
                           up.low + sum_y / total, script);
        }
    }
    fputs("e\n", script);
}
