/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 1404141402. */
#include "choices.h"

lr_choice selected(lr_sample s, lr_search search) {
    lr_choice choice;
    lr_method method = {.formula = s.formula};
    must(lr_choose(s.rows, method, search, &choice, &lab, &why));
    return choice;
}

lr_model *refitted(lr_rows rows, lr_formula f) {
    lr_model *model = allocated(lr_new_array(&lab, 1, sizeof *model));
    must(lr_fit_formula(rows, &f, (lr_fit_options){0}, model, &why));
    return model;
}

lr_formula keeping(lr_formula f, const bool *keep) {
    lr_formula smaller;
    must(lr_keep_terms(&f, keep, &smaller, &lab, &why));
    return smaller;
}

lr_subsets every_size(lr_sample s, lr_strategy how) {
    lr_candidates c;
    lr_subsets found;
    lr_search search = {.select = how};
    must(lr_search_subsets(s.rows, &s.formula, search, 1, &c, &found, &lab,
                           &why));
    found.u.formula = NULL;
    return found;
}

lr_sample pure_noise(lr_random *rng, size_t m, size_t n) {
    lr_matrix F = random_matrix(rng, m, n);
    lr_rows rows = rows_of(F, random_vector(rng, m));
    lr_formula all = formula_of("y", every_input(rows.table, "y"));
    return (lr_sample){.formula = all, .rows = rows};
}

lr_sample patients(void) {
    return sample_for(load_table("data/diabetes.csv"), "progression ~ .");
}

const char *terms_of(lr_formula f) {
    const char *names = "";
    for (size_t t = 0; t < f.term_count; t++) {
        names = text("%s%s%s", names, t ? ", " : "", lr_term_name(&f, t, &lab));
    }
    return names;
}
