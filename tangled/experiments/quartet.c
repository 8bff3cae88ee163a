/* Tangled from chapters/04-r-squared.nw; edit that file. Checksum 1330577354. */
#include "support/models.h"

int main(void) {
    lr_rows rows = all_rows(load_table("data/anscombe.csv"));
    for (int k = 1; k <= 4; k++) {
        double *x = values_of(rows, text("x%d", k));
        double *y = values_of(rows, text("y%d", k));
        lr_fit fit = fitted((lr_matrix){x, 11, 1, 11}, y, LR_QR);
        double r2 = lr_score_residuals(y, fit.residuals, 11).r2;
        claim(fabs(r2 - 0.67) < 0.005 && fabs(fit.theta[0] - 3) < 0.005);
        claim(fabs(fit.theta[1] - 0.5) < 0.005);
        for (size_t i = 0; i < 11; i++) {
            show_point("points", "%d %g %g", k, x[i], y[i]);
        }
        if (k == 1) {
            show_point("line", "2 %g\n20 %g", fit.theta[0] + 2 * fit.theta[1],
                       fit.theta[0] + 20 * fit.theta[1]);
            show_value("r2", "%.2f", r2);
            show_value("intercept", "%.2f", fit.theta[0]);
            show_value("slope", "%.2f", fit.theta[1]);
        }
    }
    return 0;
}
