/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 4172146489. */
#ifndef LINREG_IO_PLOT_OVERLAY_H
#define LINREG_IO_PLOT_OVERLAY_H
#include "script.h"

/* What is drawn in a panel. The cloud and the trend write lines of data, and
 * then an e. These follow a plot command that has a '-'. Where there are
 * several panels gnuplot 6 wants a named block, which `$name << e` begins. */

void lr_write_cloud(lr_axis across, lr_axis up, const double *x,
                    const double *y, size_t count, FILE *script);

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
    size_t count, row[LR_MOST_LABELS];
    const char *text[LR_MOST_LABELS];
} lr_labels;

/* Chooses the sample's rows that have the highest scores. NaN is no score. */
lr_labels lr_choose_labels(const lr_sample *sample, const double *score,
                           lr_arena *work);

/* Rings and labels those rows in the next plot, and no others. */
void lr_write_labels(lr_axis across, lr_axis up, const lr_labels *labels,
                     const double *x, const double *y, FILE *script);

#endif
