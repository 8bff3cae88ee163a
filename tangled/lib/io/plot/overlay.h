/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 3450805724. */
#ifndef LINREG_IO_PLOT_OVERLAY_H
#define LINREG_IO_PLOT_OVERLAY_H
#include "script.h"

/* What is drawn over a panel's points. Both write inline data. */

typedef struct {
    double value;
    size_t row;
} lr_ranked;

/* For m >= 10 rows, in order of x. The weights may be NULL. */
void lr_write_trend(lr_axis across, lr_axis up, const lr_ranked *x,
                    const double *y, const double *weights, size_t m,
                    FILE *script);

#define LR_MOST_LABELS 3

typedef struct {
    double x, y;
    size_t number;
} lr_label;

/* One block for the points, and another for their numbers. */
void lr_write_labels(lr_axis across, lr_axis up, const lr_label *labels,
                     size_t count, FILE *script);

#endif
