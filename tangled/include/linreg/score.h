/* Tangled from chapters/01-simple-regression.nw; edit that file. Checksum 3581330050. */
#ifndef LINREG_SCORE_H
#define LINREG_SCORE_H
#include <linreg/status.h>
LR_BEGIN_DECLS

typedef struct {
    double rss, tss;
    double mse, rmse, mae;
    double r2; /* 1 - rss / tss, or NaN if the target never varies */
} lr_score;

/* Scores m > 0 targets y by their residuals r = y - prediction. */
lr_score lr_score_residuals(const double *y, const double *r, size_t m);

/* For a least-squares fit of this rank to m rows; NaN if none are to spare. */
double lr_adjusted_r2(double r2, size_t m, size_t rank);

/* The same as lr_score_residuals, with every sum and mean weighted. No weight
 * is negative and some are positive; NULL means that all are 1. */
lr_score lr_score_weighted(const double *y, const double *r,
                           const double *weights, size_t m);

/* A score from its sums: of squared residuals, of squared deviations, of the
 * absolute residuals, and of the weights. */
lr_score lr_score_sums(double rss, double tss, double absolute, double weight);

LR_END_DECLS
#endif
