/* Tangled from chapters/06-svd.nw; edit that file. Checksum 1883397902. */
#include "jacobi.h"
#include <float.h>
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

#define MOST_SWEEPS 100
#define NEGLIGIBLE (DBL_EPSILON * DBL_EPSILON)

static void rotate(lr_matrix X, size_t j, size_t k, double cosine,
                   double sine) {
    double *a = lr_column(X, j), *b = lr_column(X, k);
    for (size_t i = 0; i < X.rows; i++) {
        double a_i = a[i], b_i = b[i];
        a[i] = cosine * a_i - sine * b_i;
        b[i] = sine * a_i + cosine * b_i;
    }
}

static bool orthogonalise(lr_matrix X, lr_matrix V, size_t j, size_t k) {
    const double *a = lr_column(X, j), *b = lr_column(X, k);
    double aa = lr_dot(a, a, X.rows), bb = lr_dot(b, b, X.rows);
    double ab = lr_dot(a, b, X.rows);
    double rounding = (2.0 + sqrt((double)X.rows)) * DBL_EPSILON;
    if (fabs(ab) <= rounding * sqrt(aa * bb) || sqrt(fmin(aa, bb)) < NEGLIGIBLE) {
        return false;
    }
    double zeta = (bb - aa) / (2.0 * ab);
    double tangent = copysign(1.0, zeta) / (fabs(zeta) + hypot(1.0, zeta));
    double cosine = 1.0 / hypot(1.0, tangent);
    rotate(X, j, k, cosine, cosine * tangent);
    rotate(V, j, k, cosine, cosine * tangent);
    return true;
}

bool lr_jacobi_sweep(lr_matrix X, lr_matrix V) {
    bool rotated = false;
    for (size_t j = 0; j < X.cols; j++) {
        for (size_t k = j + 1; k < X.cols; k++) {
            rotated |= orthogonalise(X, V, j, k);
        }
    }
    return rotated;
}

static double scale_to_unit_norm(lr_matrix X) {
    double longest = DBL_MIN;
    for (size_t j = 0; j < X.cols; j++) {
        longest = fmax(longest, lr_norm(lr_column(X, j), X.rows));
    }
    for (size_t j = 0; j < X.cols; j++) {
        lr_divide(lr_column(X, j), longest, X.rows);
    }
    return longest;
}

static void normalise_columns(lr_matrix X, double unit, double *sigma) {
    for (size_t j = 0; j < X.cols; j++) {
        double length = lr_norm(lr_column(X, j), X.rows);
        sigma[j] = 0.0;
        if (length >= 2.0 * NEGLIGIBLE) {
            sigma[j] = length * unit;
            lr_divide(lr_column(X, j), length, X.rows);
        }
    }
}

/* A quarter turn exchanges two columns, and negates one in both U and V. */
static void sort_largest_first(lr_matrix U, double *sigma, lr_matrix V) {
    for (size_t j = 0; j < U.cols; j++) {
        size_t largest = j;
        for (size_t k = j + 1; k < U.cols; k++) {
            largest = sigma[k] > sigma[largest] ? k : largest;
        }
        if (largest != j) {
            double displaced = sigma[j];
            sigma[j] = sigma[largest];
            sigma[largest] = displaced;
            rotate(U, j, largest, 0.0, 1.0);
            rotate(V, j, largest, 0.0, 1.0);
        }
    }
}

lr_status lr_svd(lr_matrix X, double *sigma, lr_matrix V, lr_error *err) {
    double unit = scale_to_unit_norm(X);
    lr_set_identity(V);
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        if (!lr_jacobi_sweep(X, V)) {
            normalise_columns(X, unit, sigma);
            sort_largest_first(X, sigma, V);
            return LR_OK;
        }
    }
    return LR_FAIL(err, LR_NO_CONVERGENCE, "the SVD did not converge");
}
