/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 1847076944. */
#include "support/exact.h"
#include "support/shapes.h"
#include <linreg/solve.h>
#include <string.h>

static const struct {
    const char *file, *title;
    size_t degree;
} problems[] = {
    {"norris", "Norris", 1},
    {"pontius", "Pontius", 2},
    {"noint1", "NoInt1", 1},
    {"noint2", "NoInt2", 1},
    {"filip", "Filip", 10},
    {"longley", "Longley", 1},
    {"wampler1", "Wampler1", 5},
    {"wampler2", "Wampler2", 5},
    {"wampler3", "Wampler3", 5},
    {"wampler4", "Wampler4", 5},
    {"wampler5", "Wampler5", 5},
};

static double score(const char *file, const double *theta, size_t p) {
    return fmin(15, fewest_digits(theta, certified(file, p), p)) + 0.0;
}

static double by_pipeline(const char *file, size_t degree, bool bare) {
    const lr_table *table = load_table(text("data/nist/%s.csv", file));
    lr_recipe recipe = every_input(table, "y");
    lr_model model;
    recipe.degree = degree;
    must(lr_fit_model(all_rows(table), "y", recipe,
                      (lr_fit_options){.no_intercept = bare}, &model, &why));
    double digits = score(file, model.theta + bare, model.design.count + !bare);
    lr_model_free(&model);
    return digits;
}

int main(void) {
    lr_rows peers = all_rows(load_table("data/record/digits.csv"));
    const double *sklearn = values_of(peers, "sklearn");
    const double *numpy = values_of(peers, "numpy"),
                 *lm = values_of(peers, "lm");
    show_row("table", "Problem\tCondition\tCholesky\tQR\tRefined");
    for (size_t k = 0; k < 11; k++) {
        const char *file = problems[k].file;
        size_t degree = problems[k].degree;
        bool bare = strncmp(file, "noint", 5) == 0;
        dataset d = load_nist(file);
        lr_matrix F = degree > 1 ? powers_of(d.features, degree) : d.features;
        lr_matrix X = bare ? F : with_ones(F), R = new_matrix(X.cols, X.cols);
        double *theta = new_vector(X.cols),
               best = by_pipeline(file, degree, bare);
        bool solved = lr_solve_cholesky(X, d.y, theta, R, NULL) == LR_OK;
        double cholesky = solved ? score(file, theta, X.cols) : 0;
        must(lr_solve_qr(X, d.y, theta, R, &why));
        double cond = scaled_condition(F);
        show_row("table", "%s\t%s\t%.1f\t%.1f\t%.1f", problems[k].title,
                 cond < 1000 ? text("%.0f", cond) : text("%.0e", cond),
                 cholesky, score(file, theta, X.cols), best);
        show_point("marks", "%s %g %g %g", problems[k].title, best, lm[k],
                   sklearn[k]);
        claim(k == 7 ? best < 13.4 : best > 13.4);
        claim(strcmp(lr_find_column(peers.table, "problem")->words[k], file) ==
              0);
        claim(best >= (k == 10 ? 15 : 13));
        claim(k != 10 || cholesky > score(file, theta, X.cols));
        claim(k < 9 || lm[k] < lm[k - 1]);
        if (degree == 10) {
            double rounded = score(file, fitted(F, d.y, LR_AUTO).theta, X.cols);
            show_value("filip_rounded", "%.1f", rounded);
            claim(rounded < 9 && lm[k] == 0);
        } else if (degree == 2) {
            double ratio = 1 / condition_of(scaled(F, LR_CENTRE, NULL));
            show_value("pontius_ratio", "%.0e", ratio);
            show_value("pontius_cond", "%.1f", scaled_condition(F));
            show_value("pontius_refined", "%.1f", best);
            show_value("pontius_lm", "%.0f", lm[k]);
            show_value("pontius_numpy", "%.0f", numpy[k]);
            claim(ratio < 1e-6 && sklearn[k] == 0 && best > lm[k]);
        }
    }
    return 0;
}
