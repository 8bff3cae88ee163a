/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 2931242653. */
#ifndef SHOW_H
#define SHOW_H
#include <linreg/matrix.h>

/* A value for the text, where it is called {{experiment.key}}. */
void show_value(const char *key, const char *format, ...) LR_PRINTF(2, 3);

/* A row of a table, with tabs between the cells. The first row is the heading.
 * Cells are Markdown. */
void show_row(const char *key, const char *format, ...) LR_PRINTF(2, 3);

/* A line of data for gnuplot, and a break between two curves. */
void show_point(const char *key, const char *format, ...) LR_PRINTF(2, 3);
void show_gap(const char *key);

/* A line of data that holds x and then the n values. */
void show_vector(const char *key, double x, const double *values, size_t n);

/* A line for each of some equal bins: its middle, and the density there. */
void show_histogram(const char *key, const double *values, size_t count,
                    double low, double high, size_t bins);

/* For a matrix with two columns, the curves on which J has these values. Each
 * line holds the two coefficients, J, and an angle in degrees. */
void show_contours(const char *key, lr_matrix X, const double *y,
                   const double *costs, size_t count);

#endif
