/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 1156456211. */
#ifndef LINREG_LINALG_ROUNDING_H
#define LINREG_LINALG_ROUNDING_H
#include <stddef.h>

/* The relative rounding that these values are taken to have come with. */
double lr_rounding_of(const double *x, size_t m);

typedef struct {
    double value, heaviest; /* of the row that has the most weight */
    double others, total;   /* the weight of the rows that differ, and of all */
} lr_anchor;
void lr_track_anchor(lr_anchor *a, const double *x, const double *weights,
                     size_t m);

/* The share of a column's length whose rounding survives centring. */
double lr_exposed_share(lr_anchor a, double spread, double offset);

#endif
