/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 527619812. */
#ifndef LINREG_LINE_H
#define LINREG_LINE_H
#include <linreg/status.h>
LR_BEGIN_DECLS

typedef struct {
    double intercept, slope;
} lr_line;

/* Fits y to x over m rows. Fails if x does not vary or a sum is not finite. */
lr_status lr_fit_line(const double *x, const double *y, size_t m,
                      lr_line *line, lr_error *err);

LR_END_DECLS
#endif
