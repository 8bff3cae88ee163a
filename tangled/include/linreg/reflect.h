/* Tangled from chapters/05-qr.nw; edit that file. Checksum 3001844898. */
#ifndef LINREG_REFLECT_H
#define LINREG_REFLECT_H
#include <linreg/matrix.h>
LR_BEGIN_DECLS

/* Replaces a by (I - tau v v') a, taking v[0] to be 1. The length is >= 1. */
void lr_reflect(const double *v, double tau, double *a, size_t length);

/* Replaces y by Q'y, given the results of lr_qr. */
void lr_apply_qt(lr_matrix QR, const double *tau, double *y);

LR_END_DECLS
#endif
