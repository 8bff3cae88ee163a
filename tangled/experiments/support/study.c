/* Tangled from chapters/21-california.nw; edit that file. Checksum 2168004569. */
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

static const char *design_name(bool logs, size_t degree, bool cells) {
    return text("%s%s%s", logs ? "logs" : "raw",
                degree > 1 ? text(", degree %zu", degree) : "",
                cells ? ", cells" : "");
}

static candidate design(bool logs, size_t degree, bool cells) {
    model_spec m = {.target = "price", .recipe = california_recipe(logs)};
    lr_input *inputs = allocated(lr_new_array(&lab, 9, sizeof *inputs));
    memcpy(inputs, m.recipe.inputs, 8 * sizeof *inputs);
    inputs[8] = (lr_input){.name = "cell", .categorical = true};
    m.recipe.inputs = inputs;
    m.recipe.count = cells ? 9 : 8;
    m.recipe.degree = degree;
    m.recipe.every_level = true;
    return (candidate){.name = design_name(logs, degree, cells), .method = m};
}

static void try_design(lr_rows training, lr_folds folds, candidate *c) {
    double strengths[PENALTIES] = {0};
    for (size_t k = 1; k < PENALTIES; k++) {
        strengths[k] = pow(10, ((double)k - 5) / 2);
    }
    c->method.options.penalty = LR_RIDGE;
    must(lr_choose_penalty(training, method_of(c->method), folds, strengths,
                           PENALTIES, &c->v, &lab, &why));
    c->method.options.strength = strengths[c->v.best];
    c->rss = c->v.scores[c->v.best].rss;
}

candidate choose(lr_rows training, lr_folds folds, size_t highest_degree,
                 candidate *tried, size_t *count) {
    size_t listed = 0, best = 0;
    tried[listed++] = design(false, 1, false);
    for (size_t degree = 1; degree <= highest_degree; degree++) {
        tried[listed++] = design(true, degree, false);
    }
    tried[listed++] = design(true, 1, true);
    if (highest_degree > 1) {
        tried[listed++] = design(true, highest_degree > 2 ? 3 : 2, true);
    }
    for (size_t k = 0; k < listed; k++) {
        try_design(training, folds, &tried[k]);
        best = tried[k].rss < tried[best].rss ? k : best;
    }
    *count = listed;
    return tried[best];
}
