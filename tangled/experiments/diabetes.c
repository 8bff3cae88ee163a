/* Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 1576649249. */
#include "support/lab.h"
#include <linreg/solve.h>

static double *fit(dataset patients) {
    lr_matrix X = with_ones(patients.features);
    double *theta = new_vector(X.cols);
    lr_matrix R = new_matrix(X.cols, X.cols);
    must(lr_solve_cholesky(X, patients.y, theta, R, &why));
    return theta;
}

static void compare_features(dataset all, const double *theta) {
    enum { BMI = 2 };
    enum { HDL = 6 };
    size_t m = all.features.rows;
    double r2[10];
    show_row("slopes", "Feature\tAlone\tTogether");
    for (size_t j = 0; j < 10; j++) {
        const char *name = all.names[j];
        dataset one = {lr_block(all.features, 0, j, m, 1), all.y, NULL};
        double *line = fit(one);
        r2[j] = score_on(one, line).r2;
        show_row("slopes", "`%s`\t%.2f\t%.2f", name, line[1], theta[j + 1]);
        show_value(text("r2_%s", name), "%.3f", r2[j]);
        show_value(text("%s_alone", name), "%.2f", line[1]);
        show_value(text("%s_together", name), "%.2f", theta[j + 1]);
        claim(j != HDL || (line[1] < 0 && theta[j + 1] > 0));
        for (size_t i = 0; i < m; i++) {
            double x = LR_AT(all.features, i, j);
            show_point(name, "%g %g %g", x, all.y[i], line[0] + line[1] * x);
        }
    }
    for (size_t j = 0; j < 10; j++) {
        claim(r2[j] <= r2[BMI]);
    }
}

static lr_score show_group(const char *name, dataset group, double *theta) {
    size_t m = group.features.rows;
    double *r = residuals(with_ones(group.features), group.y, theta);
    for (size_t i = 0; i < m; i++) {
        show_point(name, "%g %g", group.y[i] - r[i], group.y[i]);
    }
    lr_score score = score_on(group, theta);
    show_value(text("%s_rows", name), "%zu", m);
    show_value(text("r2_%s", name), "%.3f", score.r2);
    show_value(text("rmse_%s", name), "%.1f", score.rmse);
    show_value(text("sd_%s", name), "%.1f", sqrt(score.tss / (double)m));
    return score;
}

int main(void) {
    dataset all = load_diabetes(), training, test;
    double *theta = fit(all), lowest = INFINITY, highest = 0.0;
    lr_score score = score_on(all, theta);
    for (size_t i = 0; i < all.features.rows; i++) {
        lowest = fmin(lowest, all.y[i]);
        highest = fmax(highest, all.y[i]);
    }
    show_value("rows", "%zu", all.features.rows);
    show_value("lowest", "%g", lowest);
    show_value("highest", "%g", highest);
    show_value("mse", "%.3f", score.mse);
    show_value("rmse", "%.1f", score.rmse);
    show_value("r2", "%.3f", score.r2);
    compare_features(all, theta);
    dataset others = {new_matrix(442, 9), lr_column(all.features, 6), NULL};
    for (size_t j = 0; j < 9; j++) {
        double *x = lr_column(all.features, j < 6 ? j : j + 1);
        lr_axpy(1, x, lr_column(others.features, j), 442);
    }
    show_value("r2_hdl_on_others", "%.2f", score_on(others, fit(others)).r2);

    split_diabetes(&training, &test);
    theta = fit(training);
    lr_score seen = show_group("training", training, theta);
    lr_score unseen = show_group("test", test, theta);
    double less_spread = (seen.tss / seen.rss * seen.mse) /
                         (unseen.tss / unseen.rss * unseen.mse);
    claim(unseen.r2 > 0);
    claim(unseen.mse > seen.mse && less_spread > unseen.mse / seen.mse);
    return 0;
}
