/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 2717304123. */
#include "../support/choices.h"

/* Every feature has the same slope. */
static double work_for(size_t n, double slope, lr_criterion by) {
    lr_random rng = lr_random_seed(152);
    lr_sample s = pure_noise(&rng, 500, n);
    const lr_table_column *columns = s.rows.table->columns;
    for (size_t j = 0; j < n; j++) {
        lr_axpy(slope, columns[j].values, columns[n].values, 500);
    }
    lr_candidates c;
    lr_subsets found;
    lr_search search = {.select = LR_BEST_SUBSET, .by = by};
    must(lr_search_subsets(s.rows, &s.formula, search, 1, &c, &found, &lab,
                           &why));
    return found.u.work;
}

int main(void) {
    for (size_t n = 8; n <= 40; n += 4) {
        show_point("noise", "%zu %.1e", n, work_for(n, 0, LR_BY_CV));
        show_point("bic", "%zu %.1e", n, work_for(n, 0, LR_BY_BIC));
        if (n <= 24) {
            show_point("equal", "%zu %.1e", n, work_for(n, 1, LR_BY_CV));
        }
    }
    claim(work_for(24, 1, LR_BY_CV) > pow(1.7, 8) * work_for(16, 1, LR_BY_CV));
    claim(work_for(32, 0, LR_BY_BIC) < work_for(32, 0, LR_BY_CV) / 10);
    return 0;
}
