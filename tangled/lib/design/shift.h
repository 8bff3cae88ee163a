/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3926333193. */
#ifndef LINREG_DESIGN_SHIFT_H
#define LINREG_DESIGN_SHIFT_H
#include <linreg/design.h>

/* Given the terms of degree 1 with no shifts, sets each numeric input's shift
 * to its median. rounding[t] becomes the relative rounding that term t will
 * inherit from the unshifted inputs. F is spoiled. */
void lr_shift_inputs(lr_design *d, lr_matrix F, double *rounding);

/* The part of that which goes from the terms of degree 1 to the others. */
void lr_inherit_rounding(const lr_design *d, double *rounding);

/* For bsearch: the order in which terms are listed. */
int lr_compare_terms(const void *first, const void *second);

/* Converts an intercept and slopes from the shifted terms to the named ones. */
void lr_unshift(const lr_design *d, double *theta);
void lr_unshift_dd(const lr_design *d, double *high, double *low);

#endif
