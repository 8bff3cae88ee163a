/* Tangled from chapters/10-categories.nw; edit that file. Checksum 3582726423. */
#ifndef FORMULAS_H
#define FORMULAS_H
#include "models.h"

/* The terms are words of input numbers: "0 1 01" is a * b. */
lr_formula written(const char *words, const lr_input *inputs, size_t count,
                   bool no_intercept);

/* The names of a formula's columns, with commas between. */
const char *columns_of(lr_rows rows, lr_formula formula);

/* The seedlings, with these growths. The inputs are the tray and the dose. */
lr_rows tray_rows(const double *growth);
extern const lr_input tray_inputs[2];

/* Every pair of levels of a and b; and formulas in a, b, x and log(x). */
lr_rows crossed_rows(void);
lr_formula crossed_formula(const char *words, bool no_intercept);

#endif
