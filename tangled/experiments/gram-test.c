/* Tangled from chapters/23-speed.nw; edit that file. Checksum 393831922. */
#include "support/exact.h"
#include <linreg/solve.h>

int main(void) {
    lr_random rng = lr_random_seed(23);
    show_row("table", "Condition\tNormal equation\tDefault\tIts method");
    for (int k = 0; k <= 5; k++) {
        exact_problem p = build_exact(&rng, 2400, 5, pow(10, k), 100);
        double *theta = new_vector(6);
        must(lr_solve_cholesky(with_ones(p.features), p.y, theta,
                               new_matrix(6, 6), &why));
        lr_fit fit = fitted(p.features, p.y, LR_AUTO);
        double cond = scaled_condition(p.features);
        double alone = fewest_digits(theta + 1, p.theta + 1, 5);
        double refined = fewest_digits(fit.theta + 1, p.theta + 1, 5);
        bool by_gram = fit.solver == LR_CHOLESKY;
        show_row("table", "%.0e\t%.1f\t%.1f\t%s", cond, alone, refined,
                 by_gram ? "Cholesky" : "QR");
        claim(fabs(alone - (16 - 2 * log10(cond))) < 2 && refined >= 15);
        claim(by_gram ? alone > 8 : k > 0);
    }
    return 0;
}
