/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 233297171. */
#ifndef LINREG_FIT_GRAM_SPECTRUM_H
#define LINREG_FIT_GRAM_SPECTRUM_H
#include "solvers.h"

/* lr_trusted_spectrum, by eigenvalues where that is safe, and with no singular
 * value of 0. If H is given, V is replaced by H V, which may be far cheaper. */
lr_status lr_quick_spectrum(const lr_problem *s, bool intercept,
                            const lr_matrix *H, lr_spectrum *spectrum,
                            lr_arena *work, lr_error *err);

#endif
