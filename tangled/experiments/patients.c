/* Tangled from chapters/03-inference.nw; edit that file. Checksum 3098220484. */
#include "support/classical.h"

/* Columns 5 to 8 are s1 to s4. */
static void test_cholesterol(lr_matrix X, const double *y, linear_fit fit) {
    size_t m = X.rows;
    lr_matrix rest = new_matrix(m, 7);
    lr_copy(lr_block(X, 0, 0, m, 5), lr_block(rest, 0, 0, m, 5));
    lr_copy(lr_block(X, 0, 9, m, 2), lr_block(rest, 0, 5, m, 2));
    lr_f_test test =
        lr_nested_f_test(fit_linear_model(rest, y).rss, 4, fit.rss, fit.nu);
    claim(fabs(test.f - 6.5487) < 1e-4); /* by R's anova */
    show_value("blood_f", "%.2f", test.f);
    show_value("blood_p", "%.0e", test.p);
}

int main(void) {
    dataset d = load_diabetes();
    lr_matrix X = with_ones(d.features);
    linear_fit fit = fit_linear_model(X, d.y);
    double t_star = lr_t_critical(0.05, (double)fit.nu);
    for (size_t j = 1; j <= 10; j++) {
        double p_value = test_coefficient(fit, j, t_star).p;
        bool significant = (j >= 2 && j <= 4) || j == 9;
        claim(significant ? p_value < 0.05 / 10 : p_value > 0.05);
    }
    lr_estimate bmi = test_coefficient(fit, 3, t_star);
    double tss = fit_linear_model(lr_block(X, 0, 0, X.rows, 1), d.y).rss;
    show_value("nu", "%zu", fit.nu);
    show_value("t_star", "%.2f", t_star);
    show_value("f", "%.0f", lr_nested_f_test(tss, 10, fit.rss, fit.nu).f);
    show_value("bmi", "%.1f", bmi.value);
    show_value("bmi_low", "%.1f", bmi.low);
    show_value("bmi_high", "%.1f", bmi.high);
    show_value("margin", "%.0f", floor(t_star * fit.sigma));
    test_cholesterol(X, d.y, fit);
    return 0;
}
