/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 504390497. */
#include "lab.h"
#include <linreg/table.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_data(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        stop_at(path, 1, "cannot be opened");
    }
    return file;
}

const lr_table *load_table(const char *path) {
    FILE *file = open_data(path);
    lr_table *table = allocated(lr_new_array(&lab, 1, sizeof *table));
    must(lr_read_table(file, (lr_table_options){0}, table, &why));
    fclose(file);
    return table;
}

lr_recipe every_input(const lr_table *table, const char *target) {
    lr_input *all = allocated(lr_new_array(&lab, table->count, sizeof *all));
    lr_recipe recipe = {.inputs = all};
    for (size_t j = 0; j < table->count; j++) {
        if (strcmp(table->columns[j].name, target) != 0) {
            all[recipe.count++].name = table->columns[j].name;
        }
    }
    return recipe;
}

lr_formula formula_of(const char *target, lr_recipe recipe) {
    lr_formula formula;
    must(lr_expand_recipe(target, recipe, &formula, &lab, &why));
    return formula;
}

dataset prepared(lr_rows rows, const char *target, lr_recipe recipe) {
    lr_formula formula = formula_of(target, recipe);
    lr_design design;
    must(lr_learn_design(rows, &formula, &design, &lab, &why));
    dataset d = {new_matrix(rows.count, design.count), NULL, NULL};
    must(lr_design_matrix(&design, rows, d.features, &why));
    must(lr_gather(rows, target, &d.y, &lab, &why));
    d.names = allocated(lr_new_array(&lab, design.count, sizeof *d.names));
    for (size_t t = 0; t < design.count; t++) {
        d.names[t] = design.terms[t].name;
    }
    return d;
}

static dataset load(const char *path, const char *target) {
    const lr_table *table = load_table(path);
    lr_rows rows = {table, NULL, table->rows};
    return prepared(rows, target, every_input(table, target));
}

dataset load_diabetes(void) {
    return load("data/diabetes.csv", "progression");
}

dataset load_nist(const char *name) {
    return load(text("data/nist/%s.csv", name), "y");
}

static dataset rows_where(dataset all, const double *flags, double wanted) {
    size_t m = all.features.rows, n = all.features.cols, kept = 0;
    dataset some = {new_matrix(m, n), new_vector(m), all.names};
    for (size_t i = 0; i < m; i++) {
        if (flags[i] == wanted) {
            lr_copy(lr_block(all.features, i, 0, 1, n),
                    lr_block(some.features, kept, 0, 1, n));
            some.y[kept++] = all.y[i];
        }
    }
    some.features.rows = kept;
    return some;
}

void split_diabetes(dataset *training, dataset *test) {
    dataset all = load_diabetes();
    double *held_out = new_vector(all.features.rows);
    FILE *file = open_data("data/diabetes-test-rows.txt");
    char line[32];
    while (fgets(line, sizeof line, file) != NULL) {
        size_t row = strtoul(line, NULL, 10);
        claim(row >= 1 && row <= all.features.rows);
        held_out[row - 1] = 1.0;
    }
    fclose(file);
    *training = rows_where(all, held_out, 0.0);
    *test = rows_where(all, held_out, 1.0);
}
