/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 781684894. */
#include "../../base/format.h"
#include <linreg/forecast.h>
#include <math.h>

void lr_write_forecast(const lr_forecast *f, FILE *out) {
    fputs(f->margin != NULL ? "prediction,lower,upper\n" : "prediction\n", out);
    for (size_t i = 0; i < f->rows; i++) {
        double y = f->y_hat[i];
        if (isnan(y)) {
            fputs(f->margin != NULL ? ",,\n" : "\"\"\n", out);
        } else if (f->margin == NULL || isnan(f->margin[i])) {
            lr_fprintf(out, "%.17g%s\n", y, f->margin != NULL ? ",," : "");
        } else {
            lr_fprintf(out, "%.17g,%.17g,%.17g\n", y, y - f->margin[i],
                       y + f->margin[i]);
        }
    }
}
