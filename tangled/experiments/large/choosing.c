/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 1778798578. */
#include "../support/california.h"
#include "../support/folds.h"
#include "../support/penalties.h"
#include <linreg/leverage.h>
#include <linreg/moments.h>

static double paired_error(const double *e, const double *rival, size_t m) {
    double *d = new_vector(m), n = (double)m;
    for (size_t i = 0; i < m; i++) {
        d[i] = rival[i] * rival[i] - e[i] * e[i];
    }
    double error = sqrt(lr_centred_product(d, d, m) / (n * (n - 1)));
    return error / ((lr_norm(e, m) + lr_norm(rival, m)) / sqrt(n));
}

/* Each row's leave-one-out error, with the scales held fixed. Ridge is least
 * squares with an extra row for each slope. */
static double *errors_of(lr_rows rows, lr_recipe recipe, double lambda) {
    dataset d = centred(prepared(rows, "y", recipe), LR_STANDARDISE);
    size_t m = rows.count, n = d.features.cols;
    lr_matrix F = new_matrix(m + n, n), Q;
    double *y = new_vector(m + n), *h = new_vector(m + n), *e = new_vector(m);
    lr_copy(d.features, lr_block(F, 0, 0, m, n));
    lr_axpy(1, d.y, y, m);
    for (size_t j = 0; j < n; j++) {
        LR_AT(F, m + j, j) = sqrt(lambda);
    }
    lr_fit fit = fitted_with(F, y, (lr_fit_options){.no_intercept = true});
    must(lr_coordinates(&fit, F, &Q, &lab, &why));
    lr_leverages(Q, h);
    for (size_t i = 0; i < m; i++) {
        e[i] = fit.residuals[i] / (1 - 1 / (double)m - h[i]);
    }
    return e;
}

static void compare_plain_degrees(lr_rows rows) {
    model_spec m = plain_method(rows);
    double rmse[2], training[2], *e[2];
    for (size_t k = 0; k < 2; k++) {
        m.recipe.degree = k + 1;
        rmse[k] = validated(rows, m, dealt(rows, NULL, 0)).scores[0].rmse;
        training[k] = score_model(model_by(m, rows), rows, "y").rmse;
        e[k] = errors_of(rows, m.recipe, 0);
        claim(fabs(lr_norm(e[k], 442) / sqrt(442) - rmse[k]) < 1e-6);
        show_value(text("plain_%zu", k + 1), "%.1f", rmse[k]);
        show_value(text("training_%zu", k + 1), "%.1f", training[k]);
    }
    double error = paired_error(e[0], e[1], rows.count);
    claim(training[1] < training[0] && rmse[1] - rmse[0] > 2 * error);
    show_value("plain_error", "%.1f", error);
    show_value("plain_ratio", "%.1f", (rmse[1] - rmse[0]) / error);
}

/* Gives the held-out errors at the best penalty, and their RMSE. */
static double *show_degree(lr_rows rows, size_t degree, double *rmse) {
    model_spec m = plain_method(rows);
    m.recipe.degree = degree;
    lr_folds each = dealt(rows, NULL, 0);
    double strengths[81];
    for (int k = 0; k <= 80; k++) {
        strengths[k] = pow(10, 6 - k / 8.0);
    }
    lr_validation v;
    m.options.penalty = LR_RIDGE;
    must(lr_choose_penalty(rows, method_of(m), each, strengths, 81, &v, &lab,
                           &why));
    for (size_t k = 0; k <= 80; k++) {
        show_point(text("curve_%zu", degree), "%g %.2f", strengths[k],
                   v.scores[k].rmse);
    }
    *rmse = v.scores[v.best].rmse;
    claim(fabs(*rmse - 54.5) < 0.7 && v.best >= 4 && v.best <= 76);
    claim(fmax(v.scores[v.best - 4].rmse, v.scores[v.best + 4].rmse) <
          1.03 * *rmse);
    show_value(text("best_%zu", degree), "%.1f", *rmse);
    double *e = errors_of(rows, m.recipe, strengths[v.best]);
    claim(fabs(lr_norm(e, 442) / sqrt(442) - *rmse) < 0.1);
    return e;
}

static double move(bool from_south, bool to_south) {
    lr_rows from =
        rows_below(california_rows("fit"), "latitude", 36, from_south);
    lr_rows to =
        rows_below(california_rows("validation"), "latitude", 36, to_south);
    lr_recipe recipe = california_recipe(true);
    recipe.degree = 2;
    return score_model(modelled(from, "price", recipe), to, "price").rmse;
}

int main(void) {
    dataset d = load_diabetes();
    lr_rows rows = rows_of(d.features, d.y);
    compare_plain_degrees(rows);
    double first, rmse, *e = show_degree(rows, 1, &first);
    for (size_t degree = 2; degree <= 3; degree++) {
        double error = paired_error(e, show_degree(rows, degree, &rmse), 442);
        claim(error < 0.9 && fabs(rmse - first) < 2 * error);
        show_value(text("error_%zu", degree), "%.1f", error);
    }
    claim(move(true, false) > 1.2 * move(false, false));
    show_value("south", "%.2f", move(true, true));
    show_value("north", "%.2f", move(true, false));
    show_value("native", "%.2f", move(false, false));
    return 0;
}
