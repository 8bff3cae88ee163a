/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 1459358954. */
#ifndef LINREG_FIT_COORDINATE_DESCENT_H
#define LINREG_FIT_COORDINATE_DESCENT_H
#include <linreg/lasso.h>

typedef struct {
    lr_matrix X;
    const double *y;
    double l1, l2;
    double *w, *c;     /* the slopes, and the correlations with the residual */
    double *curvature; /* the diagonal of A = X'X / m */
    double **A;        /* its columns, or NULL until they are needed */
    double slack;      /* the tolerance for the KKT conditions */
    bool delicate;     /* the active columns are nearly dependent */
    bool still;        /* the latest round left the residuals as they were */
    double *r, *last_r;
    lr_arena *work;
} lr_lasso;

/* Starts at w = 0, with no penalty yet. The state lives in `work`. */
lr_status lr_lasso_start(lr_lasso *s, lr_matrix X, const double *y,
                         lr_arena *work, lr_error *err);

/* Both recompute c and the tolerance from the rows. */
double lr_lasso_violation(lr_lasso *s);
bool lr_lasso_satisfies_kkt(lr_lasso *s);

/* Slope j must have its column of A, as every active slope has. */
void lr_lasso_move(lr_lasso *s, size_t j, double to);

/* The fraction of a step d that the listed slopes can take and keep their
 * signs. */
double lr_lasso_step_length(const lr_lasso *s, const size_t *active,
                            const double *d, size_t count, size_t *first);

lr_status lr_lasso_sweep(lr_lasso *s, lr_error *err);
lr_status lr_lasso_solve_active(lr_lasso *s, lr_error *err);
lr_status lr_lasso_solve(lr_lasso *s, lr_error *err);

#endif
