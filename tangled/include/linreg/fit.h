/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 314789141. */
#ifndef LINREG_FIT_H
#define LINREG_FIT_H
#include <linreg/matrix.h>
#include <stdint.h>
LR_BEGIN_DECLS

typedef enum {
    LR_AUTO,
    LR_CHOLESKY,
    LR_QR,
    LR_SVD,
    LR_GD,
    LR_SGD,
    LR_COORDINATE_DESCENT /* the lasso's, which cannot be asked for by name */
} lr_solver;

typedef enum {
    LR_NO_PENALTY,
    LR_RIDGE,
    LR_LASSO,
    LR_ELASTIC_NET
} lr_penalty;

/* All zeros is the default: an intercept, and a solver that is always safe. */
typedef struct {
    lr_solver solver;
    bool no_intercept;
    double rate;   /* for LR_GD and LR_SGD; 0 chooses a stable one */
    uint64_t seed; /* for the order of the rows in LR_SGD */

    /* For each feature, a relative rounding error that it is known to carry
     * beyond what its values show. Usually NULL. */
    const double *rounding;

    /* A penalty acts on the features divided by their standard deviations. */
    lr_penalty penalty;
    double strength; /* lambda for ridge, and otherwise alpha */
    double l1_ratio; /* only for LR_ELASTIC_NET */

    /* A positive weight for each row, or NULL. Under a penalty, a weight of k
     * acts as k copies. Their sum must lie between 1e-50 and 1e50. */
    const double *weights;
} lr_fit_options;

/* A penalty with a strength of 0 is no penalty. */
bool lr_is_penalised(lr_fit_options options);

/* What only ordinary least squares knows, and inference needs. */
typedef struct {
    /* The B, with a column for each of `rank` axes, that makes X B orthonormal.
     * Here a row of X is 1 and then the features less their means, all times
     * the root of its weight. */
    lr_matrix basis;
    double *null;    /* like a column of the basis, but in the null space */
    double rounding; /* the largest residual norm that rounding could explain */
    double *low;     /* if theta was refined, what its doubles omit; or NULL */
    double *scale;   /* what each feature was divided by, to standardise it */

    /* Both are NULL unless a model has absorbed a category; see model.h. */
    double *diagonal; /* B has one more column for each entry that is not 0 */

    const struct lr_levels *levels; /* rows are centred on their own level */
} lr_ols;

/* lr_least_squares fits y to m x n features, which have no column of ones.
 * With LR_AUTO and no penalty, it refines the answer to its last digit.
 * Dependent columns give the standardised slopes of least norm. It fails with
 * LR_INVALID if there are no rows or a value is not finite, LR_SINGULAR if a
 * solver that was asked for cannot be accurate, and LR_NO_CONVERGENCE if an
 * iterative one does not arrive. Only a fit that succeeded needs freeing.
 * Sensitivities are indexed like theta; the first is unused. */
typedef struct {
    double *theta;       /* the intercept (0 if there is none), then n slopes */
    bool *identified;    /* for each of those: do the data determine it? */
    double *sensitivity; /* for each slope: 1 at best, large if nearly not */
    double *residuals;   /* one for each row */
    size_t rank;         /* counting the column of ones; 0 under a penalty */
    lr_solver solver;    /* the method that was used */
    lr_arena arena;      /* owns the arrays */

    size_t rows, cols;
    double *weights;      /* a copy of the options' weights, or NULL */
    double *mean, y_mean; /* of each feature and the target; 0 with no intercept */
    double miss;          /* the norm of the weighted residuals, or root of RSS */
    double effective_df;  /* the rank, or what a penalty leaves of it */
    size_t iterations;    /* passes of descent, or rounds of refinement after one */
    lr_ols *ols;          /* NULL under a penalty */
} lr_fit;

lr_status lr_least_squares(lr_matrix features, const double *y,
                           lr_fit_options options, lr_fit *fit, lr_error *err);

void lr_fit_free(lr_fit *fit);

/* A prediction for each row of `features`, which has the fit's columns. */
lr_status lr_fit_predict(const lr_fit *fit, lr_matrix features, double *y_hat,
                         lr_error *err);

/* "auto", "cholesky", "qr", "svd", "gd", "sgd" or "sweeps". */
const char *lr_solver_name(lr_solver solver);

LR_END_DECLS
#endif
