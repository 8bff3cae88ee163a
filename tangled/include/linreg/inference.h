/* Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 4008395825. */
#ifndef LINREG_INFERENCE_H
#define LINREG_INFERENCE_H
#include <linreg/fit.h>
LR_BEGIN_DECLS

/* All of this is for fits with no penalty, and takes their weights into
 * account. Whatever is undefined is NaN. Results live in the arena. */

typedef enum {
    LR_CLASSICAL,
    LR_HC0,
    LR_HC1,
    LR_HC2,
    LR_HC3,
    LR_CLUSTER /* from lr_infer_clustered */
} lr_errors;

/* "classical", "hc0" and so on. */
const char *lr_errors_name(lr_errors kind);

/* The coefficients here are the prediction at the point of means, and then the
 * slopes. Their covariance is root root'. */
typedef struct {
    lr_errors kind;
    size_t nu;    /* the residual degrees of freedom, or the clusters less 1 */
    double sigma; /* the noise of a row whose weight is 1 */
    bool exact;   /* the fit is exact but for rounding, so nothing is tested */
    lr_matrix root;
    double *null;
} lr_covariance;

/* The features are those of the fit. Classical errors do not read them. */
lr_status lr_infer(const lr_fit *fit, lr_matrix features, lr_errors kind,
                   lr_covariance *u, lr_arena *arena, lr_error *err);

/* Each row's cluster is a number below `count`, and each number is used. */
lr_status lr_infer_clustered(const lr_fit *fit, lr_matrix features,
                             const size_t *cluster, size_t count,
                             lr_covariance *u, lr_arena *arena, lr_error *err);

/* The error of the mixture of those coefficients that has the factors a. */
double lr_standard_error(const lr_covariance *u, const double *a);

typedef struct {
    double value, error, t, p, low, high;
} lr_estimate;

/* The interval reaches t_star errors to each side; see lr_t_critical. */
lr_estimate lr_t_test(const lr_covariance *u, double value, double error,
                      double t_star);

typedef struct {
    double f, p;
    size_t q, nu;
} lr_f_test;

/* The classical test of q more independent columns, which leave nu. */
lr_f_test lr_nested_f_test(double rss_without, size_t q, double rss, size_t nu);

/* Wald's test that q slopes are all zero, by any kind of errors. They are
 * listed by their places in theta, from 1. */
lr_status lr_wald_test(const lr_fit *fit, const lr_covariance *u,
                       const size_t *places, size_t q, lr_f_test *test,
                       lr_error *err);

/* A value for each row. The last two are NaN if the fit needs the row to reach
 * its rank. */
typedef struct {
    double *leverage, *standardised, *cook;
} lr_influence;

lr_status lr_find_influence(const lr_fit *fit, lr_matrix features,
                            lr_influence *influence, lr_arena *arena,
                            lr_error *err);

/* For the slope at this place in theta, in a fit with an intercept. */
static inline double lr_variance_inflation(const lr_fit *fit, size_t place) {
    return fit->sensitivity[place] * fit->sensitivity[place];
}

LR_END_DECLS
#endif
