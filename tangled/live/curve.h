/* Tangled from chapters/appendices/live-prediction.nw; edit that file. Checksum 2866223943. */
#ifndef CURVE_H
#define CURVE_H
#include "scene.h"

/* The doses from 0 to 10, at this many even points. */
#define CURVE_POINTS 1001
const double *curve_grid(void);

void twenty_rows(uint64_t sample, double *x, double *y);
lr_matrix curve_powers(const double *x, size_t m, size_t degree);

/* These take the values of a fit on the grid. The first draws the truth too. */
void draw_curves(const double *y_hat);
double curve_rmse(const double *y_hat);

#endif
