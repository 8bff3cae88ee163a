/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 856440946. */
#include "../support/california.h"
#include "../support/folds.h"

static void show_degree(lr_rows rows, size_t degree) {
    model_spec m = plain_method(rows);
    m.recipe.degree = degree;
    lr_folds each = dealt(rows, NULL, 0);
    if (degree < 3) {
        show_value(text("plain_%zu", degree), "%.1f",
                   validated(rows, m, each).scores[0].rmse);
        show_value(text("training_%zu", degree), "%.1f",
                   score_model(model_by(m, rows), rows, "y").rmse);
    }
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
    claim(fabs(v.scores[v.best].rmse - 54.5) < 0.7);
    show_value(text("best_%zu", degree), "%.1f", v.scores[v.best].rmse);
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
    for (size_t degree = 1; degree <= 3; degree++) {
        show_degree(rows_of(d.features, d.y), degree);
    }
    claim(move(true, false) > 1.2 * move(false, false));
    show_value("south", "%.2f", move(true, true));
    show_value("north", "%.2f", move(true, false));
    show_value("native", "%.2f", move(false, false));
    return 0;
}
