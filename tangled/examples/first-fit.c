/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 878071716. */
#include <linreg/line.h>
#include <stdio.h>

int main(void) {
    const double grams[] = {1, 2, 4, 6, 7};
    const double growth[] = {1, 6, 11, 14, 13};
    lr_line line;
    lr_error err;
    if (lr_fit_line(grams, growth, 5, &line, &err) != LR_OK) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    printf("growth = %g + %g * grams\n", line.intercept, line.slope);
    printf("5 grams: expect %g cm\n", line.intercept + line.slope * 5);
    return 0;
}
