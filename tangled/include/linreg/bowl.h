/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 3561019616. */
#ifndef LINREG_BOWL_H
#define LINREG_BOWL_H
#include <linreg/matrix.h>
LR_BEGIN_DECLS

/* The cost along each axis that has any curvature, seen from theta = 0. */
typedef struct {
    size_t count;
    double *lambda; /* the eigenvalues of X'X / m, largest first */
    double *gap;    /* each axis's share of J less its minimum */
    double *pull;   /* its share of the squared length of the gradient */
} lr_bowl;

/* For a finite X with at least one row. The result lives in `work`. */
lr_status lr_survey(lr_matrix X, const double *y, lr_bowl *bowl, lr_arena *work,
                    lr_error *err);

/* In these, `shares` is bowl.gap or bowl.pull. The first gives its total after
 * t steps. The second gives the fewest steps that leave at most this fraction
 * of it, or infinity if the rate is unstable or they would be over 1e15. */
double lr_remaining(lr_bowl bowl, const double *shares, double rate, double t);
double lr_predict_steps(lr_bowl bowl, const double *shares, double rate,
                        double fraction);

LR_END_DECLS
#endif
