/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 661867198. */
#include "folds.h"

lr_method method_of(model_spec spec) {
    return (lr_method){formula_of(spec.target, spec.recipe), spec.options,
                       NULL};
}

lr_folds dealt(lr_rows rows, const char *group, size_t k) {
    lr_folds folds;
    must(lr_k_fold(rows, group, k, 1, &folds, &lab, &why));
    return folds;
}

lr_model *model_by(model_spec m, lr_rows training) {
    lr_model *model = allocated(lr_new_array(&lab, 1, sizeof *model));
    must(lr_fit_model(training, m.target, m.recipe, m.options, model, &why));
    return model;
}

lr_validation validated(lr_rows rows, model_spec method, lr_folds folds) {
    lr_validation v;
    must(lr_cross_validate(rows, method_of(method), folds, &v, &lab, &why));
    return v;
}

lr_validation chosen(lr_rows rows, model_spec method, lr_folds folds) {
    lr_validation v;
    must(lr_choose_penalty(rows, method_of(method), folds, NULL, 30, &v, &lab,
                           &why));
    return v;
}

lr_score nested(lr_rows rows, model_spec method, lr_folds outer) {
    lr_search five_folds = {.folds = 5, .seed = 1, .strengths = 30};
    lr_validation v;
    must(lr_nested_cross_validate(rows, method_of(method), outer, five_folds,
                                  &v, &lab, &why));
    return v.scores[0];
}

lr_rows far_dose(void) {
    static double x[] = {1, 2, 3, 4, 5, 6, 7, 8, 99999999};
    const double y[] = {2.1, 3.9, 6.2, 7.8, 10.1, 12.2, 13.8, 16.1, 9};
    return rows_of((lr_matrix){x, 9, 1, 9}, y);
}

lr_rows rows_of(lr_matrix F, const double *y) {
    lr_table *t = allocated(lr_new_array(&lab, 1, sizeof *t));
    t->columns = allocated(lr_new_array(&lab, F.cols + 1, sizeof *t->columns));
    t->rows = F.rows;
    for (; t->count < F.cols; t->count++) {
        t->columns[t->count].name = text("x%zu", t->count);
        t->columns[t->count].values = lr_column(F, t->count);
    }
    t->columns[t->count].name = "y";
    t->columns[t->count++].values = allocated(lr_copy_vector(&lab, y, F.rows));
    return all_rows(t);
}

model_spec plain_method(lr_rows rows) {
    return (model_spec){.target = "y", .recipe = every_input(rows.table, "y")};
}

lr_rows rows_below(lr_rows rows, const char *name, double value, bool below) {
    size_t *list = allocated(lr_new_array(&lab, rows.count, sizeof *list));
    const double *x = values_of(rows, name);
    lr_rows some = {rows.table, list, 0};
    for (size_t i = 0; i < rows.count; i++) {
        if ((x[i] < value) == below) {
            list[some.count++] = lr_row(rows, i);
        }
    }
    return some;
}
