/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3811726891. */
#include "experiments/support/models.h"
#include "support/check.h"
#include <linreg/path.h>

/* A zero there must be exactly zero here. */
static void assert_agrees(const double *got, const double *expected, size_t p) {
    for (size_t j = 0; j < p; j++) {
        assert_close(got[j], expected[j], expected[j] == 0 ? 0 : 1e-8);
    }
}

static void compare(const char *name, lr_fit_options o) {
    const char *file = "tests/reference/penalties.json";
    for (size_t k = 0; k < 3; k++) {
        const char *problem = reference_problems[k];
        const lr_table *table = load_table(reference_table(problem));
        const char *target = table->columns[table->count - 1].name;
        lr_recipe recipe = every_input(table, target);
        dataset d = prepared(all_rows(table), target, recipe);
        size_t p = d.features.cols + 1;
        const char *key = text("%s %s", problem, name);
        double *strengths = reference(file, text("%s strengths", key), 12);
        double *theta = reference(file, text("%s theta", key), 12 * p);
        lr_path path;
        assert_ok(lr_penalty_path(d.features, d.y, o, strengths, 12, &path,
                                  &lab, &why));
        assert_agrees(path.theta.data, theta, 12 * p);
        for (size_t i = 0; i < 12; i++) {
            o.strength = strengths[i];
            lr_fit alone = fitted_with(d.features, d.y, o);
            assert_agrees(alone.theta, theta + i * p, p);
        }
    }
}

TEST(ridge_and_its_path_agree) {
    compare("ridge", (lr_fit_options){.penalty = LR_RIDGE});
}

TEST(the_lasso_and_its_path_agree) {
    compare("lasso", (lr_fit_options){.penalty = LR_LASSO});
}

TEST(the_elastic_net_and_its_path_agree) {
    lr_fit_options o = {.penalty = LR_ELASTIC_NET, .l1_ratio = 0.6};
    compare("net", o);
}
