/* Tangled from chapters/03-inference.nw; edit that file. Checksum 3886534379. */
#ifndef LINREG_COVARIANCE_H
#define LINREG_COVARIANCE_H
#include <linreg/matrix.h>

/* What a model remembers for its intervals; inference.h has the functions. */

typedef enum {
    LR_CLASSICAL,
    LR_HC0,
    LR_HC1,
    LR_HC2,
    LR_HC3,
    LR_CLUSTER,
    LR_HAC, /* Newey and West's, with the rows in order of time */
    LR_BOOTSTRAP
} lr_errors;
#define LR_ERROR_KINDS (LR_BOOTSTRAP + 1)

/* The coefficients here are the prediction at the point of means, and then the
 * slopes. Their covariance is root root'. */
typedef struct {
    lr_errors kind;
    size_t nu;    /* the residual degrees of freedom, or the clusters less 1 */
    double sigma; /* the noise of a row whose weight is 1 */
    bool exact;   /* the fit is exact but for rounding, so nothing is tested */
    lr_matrix root;
    double *null; /* what is not orthogonal to this has no standard error */

    /* NULL, unless a category is absorbed. Then the root has one more column
     * for each level, whose only entry is here. Unless the errors are
     * classical, that holds only for linear combinations that have one level or
     * none. */
    double *diagonal;

    /* How it was found, or 0 where that does not apply. No file keeps these. */
    size_t clusters, lags, draws;
    size_t deficient; /* the draws that left some coefficient undetermined */
} lr_covariance;

#endif
