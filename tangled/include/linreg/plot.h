/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 3479135345. */
#ifndef LINREG_PLOT_H
#define LINREG_PLOT_H
#include <linreg/report.h>
LR_BEGIN_DECLS

typedef enum {
    LR_SVG,
    LR_PNG,
    LR_PDF
} lr_picture;

/* Each writes a gnuplot script that holds its own data, and that draws to
 * standard output. The caller checks the stream for errors. */

/* Residuals against fitted values, their normal quantiles, their spread, and
 * leverage. Under a penalty, the last is the target against the fitted value.
 */
lr_status lr_plot_fit(const lr_sample *sample, const lr_report *report,
                      lr_picture kind, FILE *script, lr_error *err);

/* The standardised slopes against the strength. */
lr_status lr_plot_path(const lr_path_report *path, lr_picture kind,
                       FILE *script, lr_error *err);

LR_END_DECLS
#endif
