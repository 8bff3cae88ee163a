/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 4036256376. */
#include "support/folds.h"

static double truth(double x) {
    return 14 * x * exp(-x / 3) + 1;
}

/* Doses that fill the range evenly but not exactly, or else at random. */
static lr_rows simulate(lr_random *rng, size_t m, bool even) {
    lr_matrix A = new_matrix(m, 2);
    for (size_t i = 0; i < m; i++) {
        double place = even ? ((double)i + lr_uniform(rng)) / (double)m
                            : lr_uniform(rng);
        LR_AT(A, i, 0) = 10 * place;
        LR_AT(A, i, 1) = truth(10 * place) + lr_normal(rng);
    }
    return all_rows(table_of(A, "xy"));
}

static size_t choose_degree(lr_rows rows, size_t most, double *rmse) {
    lr_folds each_row = {.count = rows.count};
    size_t best = 1;
    for (size_t degree = 1; degree <= most; degree++) {
        lr_method method = {.formula = formula_of("y", powers_of_x(degree))};
        lr_validation v;
        must(lr_cross_validate(rows, method, each_row, &v, &lab, &why));
        rmse[degree] = v.scores[0].rmse;
        best = rmse[degree] < rmse[best] ? degree : best;
    }
    return best;
}

int main(void) {
    lr_random rng = lr_random_seed(33);
    lr_rows seen = simulate(&rng, 20, true);
    lr_rows test = simulate(&rng, 2000, false);
    double left_out[11], unseen[11], least = INFINITY;
    size_t best = choose_degree(seen, 10, left_out);
    for (size_t degree = 1; degree <= 10; degree++) {
        lr_model *model = modelled(seen, "y", powers_of_x(degree));
        unseen[degree] = score_model(model, test, "y").rmse;
        least = fmin(least, unseen[degree]);
        show_point("errors", "%zu %g %g %g", degree,
                   score_model(model, seen, "y").rmse, unseen[degree],
                   left_out[degree]);
    }
    claim(unseen[best] < 1.1 * least && left_out[10] > 2 * left_out[best]);
    show_value("best", "%zu", best);
    show_value("test", "%.2f", unseen[best]);
    show_value("least", "%.2f", least);
    return 0;
}
