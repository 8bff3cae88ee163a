/* Tangled from chapters/16-ridge.nw; edit that file. Checksum 210377597. */
#include "support/penalties.h"
#include <linreg/ridge.h>

static void show_path(void) {
    dataset d = centred(load_diabetes(), LR_STANDARDISE);
    lr_spectrum s;
    double w[10], f[10], hdl = 0;
    must(lr_find_spectrum(d.features, d.y, &s, &lab, &why));
    for (int k = -20; k <= 50; k++) {
        double lambda = pow(10, k / 10.0);
        lr_ridge_solve(s, lambda, w);
        for (size_t j = 0; j < 10; j++) {
            f[j] = s.sigma[j] * s.sigma[j] / (s.sigma[j] * s.sigma[j] + lambda);
        }
        hdl = fmin(hdl, w[6]);
        show_vector("path", lambda, w, 10);
        show_vector("factors", lambda, f, 10);
        if (k == 10) {
            double *r = residuals(d.features, d.y, w);
            claim(w[6] < 0);
            show_value("weakest_factor", "%.2f", f[9]);
            show_value("next_factor", "%.2f", f[8]);
            show_value("freedom", "%.1f", lr_ridge_df(s, lambda));
            show_value("size_10", "%.1f", norm_1(w, 10));
            show_value("r2_10", "%.3f", lr_score_residuals(d.y, r, 442).r2);
        }
    }
    lr_ridge_solve(s, 0, w);
    claim(w[6] > 0 && -hdl > w[6]);
    show_value("hdl_0", "%.1f", w[6]);
    show_value("hdl_least", "%.1f", hdl);
    show_value("size_0", "%.1f", norm_1(w, 10));
    show_value("kappa_10", "%.0f",
               (pow(s.sigma[0], 2) + 10) / (pow(s.sigma[9], 2) + 10));
}

static void show_ten_patients(void) {
    dataset few, test;
    split_diabetes(&few, &test);
    few.features.rows = 10;
    lr_fit_options o = {.penalty = LR_RIDGE, .strength = 10};
    double r2 = score_on(test, fitted_with(few.features, few.y, o).theta).r2;
    claim(r2 > -0.5);
    show_value("few_r2", "%.2f", r2);
}

static void show_descent(void) {
    dataset d = load_diabetes();
    lr_fit_options o = {.solver = LR_GD, .penalty = LR_RIDGE};
    show_value("passes_0", "%zu", fitted_with(d.features, d.y, o).iterations);
    o.strength = 10;
    show_value("passes_10", "%zu", fitted_with(d.features, d.y, o).iterations);
}

static void show_mistakes(void) {
    dataset d = seedling_rows();
    lr_matrix X = with_ones(d.features);
    show_value("ones_slope", "%.2f", ridge(X, d.y, 6.5)[1]);
    lr_axpy(100, lr_column(X, 0), d.y, 5);
    double *theta = ridge(X, d.y, 6.5);
    show_value("ones_slope_raised", "%.1f", theta[1]);
    show_value("ones_rmse_raised", "%.0f", score_on(d, theta).rmse);

    d = centred(d, LR_CENTRE);
    claim(fabs(ridge(d.features, d.y, 6.5)[0] - 1.6) < 1e-13);
    lr_divide(d.features.data, 1e3, 5);
    show_value("kept_kg", "%.0e", ridge(d.features, d.y, 6.5)[0] / 2e3);
    lr_divide(d.features.data, 1e-6, 5);
    show_value("kept_mg", "%.8f", ridge(d.features, d.y, 6.5)[0] / 2e-3);
}

int main(void) {
    show_path();
    show_ten_patients();
    show_descent();
    dataset d = centred(seedling_rows(), LR_CENTRE);
    const double lambdas[] = {0, 6.5, 26, 100, 1000};
    for (size_t k = 0; k < 5; k++) {
        double slope = ridge(d.features, d.y, lambdas[k])[0];
        show_point("lines", "%g %g %g", lambdas[k], 9 - 4 * slope, slope);
    }
    show_mistakes();
    return 0;
}
