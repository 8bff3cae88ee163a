/* Tangled from chapters/21-california.nw; edit that file. Checksum 4151188079. */
#include "study.h"
#include <string.h>

const lr_table *with_cells(double size) {
    const lr_table *plain = load_california();
    lr_table *t = allocated(lr_new_array(&lab, 1, sizeof *t));
    *t = (lr_table){.rows = plain->rows, .count = plain->count + 1};
    t->columns = allocated(lr_new_array(&lab, t->count, sizeof *t->columns));
    memcpy(t->columns, plain->columns, plain->count * sizeof *t->columns);
    const double *latitude = lr_find_column(plain, "latitude")->values;
    const double *longitude = lr_find_column(plain, "longitude")->values;
    double *cell = new_vector(t->rows);
    for (size_t i = 0; i < t->rows; i++) {
        cell[i] = 1e6 * floor(latitude[i] / size) + floor(longitude[i] / size);
    }
    t->columns[plain->count] =
        (lr_table_column){.name = "cell", .values = cell};
    return t;
}

static model_spec design(bool logs, size_t degree, bool cells) {
    model_spec m = {.target = "price", .recipe = california_recipe(logs)};
    lr_input *inputs = allocated(lr_new_array(&lab, 9, sizeof *inputs));
    memcpy(inputs, m.recipe.inputs, 8 * sizeof *inputs);
    inputs[8] = (lr_input){.name = "cell", .categorical = true};
    m.recipe.inputs = inputs;
    m.recipe.count = cells ? 9 : 8;
    m.recipe.degree = degree;
    m.recipe.every_level = true;
    return m;
}

static candidate try_design(lr_rows training, lr_folds folds, model_spec m) {
    double strengths[PENALTIES] = {0};
    for (size_t k = 1; k < PENALTIES; k++) {
        strengths[k] = pow(10, ((double)k - 5) / 2);
    }
    candidate c = {.method = m};
    c.method.options.penalty = LR_RIDGE;
    must(lr_choose_penalty(training, method_of(c.method), folds, strengths,
                           PENALTIES, &c.v, &lab, &why));
    c.method.options.strength = strengths[c.v.best];
    return c;
}

candidate choose(lr_rows training, lr_folds folds, size_t highest_degree,
                 candidate *tried, size_t *count) {
    size_t best = 0, with_both = highest_degree < 3 ? highest_degree : 3;
    *count = highest_degree + (with_both > 1 ? 3 : 2);
    for (size_t k = 0; k < *count; k++) {
        bool cells = k > highest_degree;
        size_t degree = k > highest_degree + 1 ? with_both : cells ? 1
                                                                   : k;
        tried[k] = try_design(training, folds, design(k > 0, degree, cells));
        tried[k].name = text("%s%s%s", k > 0 ? "logs" : "raw",
                             degree > 1 ? text(", degree %zu", degree) : "",
                             cells ? ", cells" : "");
        const lr_validation *v = &tried[k].v, *leader = &tried[best].v;
        best = v->scores[v->best].rss < leader->scores[leader->best].rss ? k
                                                                         : best;
    }
    return tried[best];
}
