/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 596933809. */
#include "models.h"

lr_table *table_of(lr_matrix A, const char *letters) {
    lr_table *t = allocated(lr_new_array(&lab, 1, sizeof *t));
    t->columns = allocated(lr_new_array(&lab, A.cols, sizeof *t->columns));
    t->rows = A.rows;
    for (; t->count < A.cols; t->count++) {
        t->columns[t->count].name = text("%c", letters[t->count]);
        t->columns[t->count].values = lr_column(A, t->count);
    }
    return t;
}

lr_rows all_rows(const lr_table *table) {
    return (lr_rows){table, NULL, table->rows};
}

double *values_of(lr_rows rows, const char *name) {
    double *values;
    must(lr_gather(rows, name, &values, &lab, &why));
    return values;
}

lr_recipe powers_of_x(size_t degree) {
    static const lr_input x = {.name = "x"};
    return (lr_recipe){.inputs = &x, .count = 1, .degree = degree};
}

lr_model *modelled(lr_rows training, const char *target, lr_recipe recipe) {
    lr_model *model = allocated(lr_new_array(&lab, 1, sizeof *model));
    lr_fit_options plain = {0};
    must(lr_fit_model(training, target, recipe, plain, model, &why));
    return model;
}

double *predictions(const lr_model *model, lr_rows rows) {
    double *y_hat = new_vector(rows.count);
    must(lr_predict(model, rows, y_hat, &why));
    return y_hat;
}

lr_score score_model(const lr_model *model, lr_rows rows, const char *target) {
    double *r = predictions(model, rows), *y = values_of(rows, target);
    for (size_t i = 0; i < rows.count; i++) {
        r[i] = y[i] - r[i];
    }
    return lr_score_residuals(y, r, rows.count);
}
