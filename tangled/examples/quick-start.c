/* Tangled from chapters/appendices/packaging.nw; edit that file. Checksum 471855399. */
#include <linreg/linreg.h>

int main(void) {
    double x[] = {1, 2, 4, 6, 7}, y[] = {1, 6, 11, 14, 13}, se[2], y_hat[5];
    lr_matrix X = lr_from_columns(x, 5, 1);
    lr_fit fit;
    int failed = lr_least_squares(X, y, (lr_fit_options){0}, &fit, NULL) ||
                 lr_standard_errors(&fit, X, LR_CLASSICAL, se, NULL) ||
                 lr_fit_predict(&fit, X, y_hat, NULL);
    if (!failed) {
        printf("slope %g +- %g, first row %g\n", fit.theta[1], se[1], y_hat[0]);
    }
    lr_fit_free(&fit);
    return failed;
}
