/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 2833222239. */
#include <linreg/bowl.h>
#include <linreg/spectrum.h>
#include <math.h>

lr_status lr_survey(lr_matrix X, const double *y, lr_bowl *bowl, lr_arena *work,
                    lr_error *err) {
    LR_TRY(lr_check_matrix(X, err));
    *bowl = (lr_bowl){.lambda = lr_new_vector(work, X.cols + 1)};
    bowl->gap = lr_new_vector(work, X.cols);
    bowl->pull = lr_new_vector(work, X.cols);
    lr_spectrum s;
    LR_TRY(lr_find_spectrum(X, y, &s, work, err));
    lr_trim_spectrum(s, X);
    double m = (double)X.rows;
    for (size_t k = 0; k < s.count && s.sigma[k] > 0.0; k++) {
        bowl->lambda[k] = s.sigma[k] * s.sigma[k] / m;
        bowl->gap[k] = s.uty[k] * s.uty[k] / (2.0 * m);
        bowl->pull[k] = 2.0 * bowl->lambda[k] * bowl->gap[k];
        bowl->count++;
    }
    return LR_OK;
}

double lr_remaining(lr_bowl bowl, const double *shares, double rate, double t) {
    double sum = 0.0;
    for (size_t k = 0; k < bowl.count; k++) {
        sum += shares[k] * pow(1.0 - rate * bowl.lambda[k], 2.0 * t);
    }
    return sum;
}

double lr_predict_steps(lr_bowl bowl, const double *shares, double rate,
                        double fraction) {
    double goal = fraction * lr_remaining(bowl, shares, rate, 0.0);
    double few = -1.0, enough = 0.0;
    while (!(lr_remaining(bowl, shares, rate, enough) <= goal)) {
        if (rate * bowl.lambda[0] >= 2.0 || enough > 1e15) {
            return INFINITY;
        }
        few = enough;
        enough = 2.0 * enough + 1.0;
    }
    while (enough - few > 1.0) {
        double middle = floor((few + enough) / 2.0);
        if (lr_remaining(bowl, shares, rate, middle) <= goal) {
            enough = middle;
        } else {
            few = middle;
        }
    }
    return enough;
}
