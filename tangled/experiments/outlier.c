/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 390793904. */
#include "support/lab.h"
#include <linreg/line.h>

/* Plots the seedlings with row k raised, and the line that results. */
static lr_line raise_row(size_t k, const char *name) {
    double y[5];
    for (size_t i = 0; i < 5; i++) {
        y[i] = seedling_y[i] + (i == k ? 18 : 0);
    }
    lr_line line;
    must(lr_fit_line(seedling_x, y, 5, &line, &why));
    for (size_t i = 0; i < 5; i++) {
        show_point(name, "%g %g %g %g", seedling_x[i], seedling_y[i], y[i],
                   line.intercept + line.slope * seedling_x[i]);
    }
    return line;
}

int main(void) {
    lr_line middle = raise_row(2, "middle"), edge = raise_row(4, "edge");
    claim(fabs(middle.slope - 2) < 1e-14);
    claim(fabs(edge.slope - (2 + 54.0 / 26)) < 1e-14);
    double bad_residual = 31 - (edge.intercept + 7 * edge.slope);
    double neighbour_residual = 14 - (edge.intercept + 6 * edge.slope);
    claim(fabs(neighbour_residual) > fabs(bad_residual));
    show_value("edge_slope", "%.2f", edge.slope);
    return 0;
}
