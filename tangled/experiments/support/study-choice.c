/* Tangled from chapters/21-california.nw; edit that file. Checksum 1599905350. */
#include "study.h"
#include <linreg/path.h>

static size_t columns_of(model_spec m, lr_rows rows) {
    lr_design d;
    lr_formula formula = method_of(m).formula;
    must(lr_learn_design(rows, &formula, &d, &lab, &why));
    return d.count;
}

static void show_designs(const study *s) {
    const double known[7][3] = {
        {8, 0.6101, 0.6098},
        {8, 0.6710, 0.6708},
        {44, 0.7262, 0.7061},
        {164, 0.7491, 0.7309},
        {494, 0.5192, 0.7367},
        {461, 0.6946, 0.7314},
        {617, 0.7674, 0.7784}};
    size_t won = s->winner.v.best;
    show_row("designs", "Design\tColumns\tNo penalty\t$\\lambda = %.3g$\tBest",
             s->winner.v.strengths[won]);
    for (size_t k = 0; k < s->count; k++) {
        const lr_validation *v = &s->tried[k].v;
        size_t n = columns_of(s->tried[k].method, s->fit);
        show_row("designs", "%s\t%zu\t%.4f\t%.4f\t%.4f", s->tried[k].name, n,
                 v->scores[0].r2, v->scores[won].r2, v->scores[v->best].r2);
        for (size_t t = 1; t < PENALTIES; t++) {
            show_point(text("curve_%zu", k), "%g %.4f", v->strengths[t],
                       v->scores[t].r2);
        }
        claim_in_book(s, (double)n == known[k][0] &&
                             matches(v->scores[0].r2, known[k][1], 1e-4) &&
                             matches(v->scores[won].r2, known[k][2], 1e-4));
    }
    show_value("winner", "%s", s->winner.name);
    show_value("lambda", "%.3g", s->winner.method.options.strength);
}

/* The validation errors with no penalty, and then with the winner's. */
static lr_matrix errors_of(const study *s, model_spec m, lr_matrix *F) {
    dataset d = prepared(s->fit, "price", m.recipe);
    lr_formula formula = method_of(m).formula;
    lr_design design;
    lr_path path;
    const double strengths[] = {0, s->winner.method.options.strength};
    must(lr_learn_design(s->fit, &formula, &design, &lab, &why));
    must(lr_penalty_path(d.features, d.y, m.options, strengths, 2, &path, &lab,
                         &why));
    *F = new_matrix(s->validation.count, design.count);
    must(lr_design_matrix(&design, s->validation, *F, &why));
    lr_matrix E = new_matrix(F->rows, 2);
    lr_multiply(with_ones(*F), path.theta, E);
    for (size_t k = 0; k < 2; k++) {
        lr_axpy(-1, values_of(s->validation, "price"), lr_column(E, k), E.rows);
    }
    return E;
}

static size_t first_with_cells(const study *s) {
    size_t k = 0;
    while (s->tried[k].method.recipe.count == 8) {
        k++;
    }
    return k;
}

static void show_failures(const study *s) {
    size_t cells = first_with_cells(s);
    lr_matrix F, E = errors_of(s, s->tried[cells - 1].method, &F);
    double length = lr_norm(E.data, E.rows), share = 0;
    for (int k = 0; k < 10; k++) {
        double worst = largest_absolute(E.data, E.rows);
        share += pow(worst / length, 2);
        for (size_t i = 0; i < E.rows; i++) {
            E.data[i] = fabs(E.data[i]) == worst ? 0 : E.data[i];
        }
    }
    show_value("worst_share", "%.0f", 100 * share);
    E = errors_of(s, s->tried[cells].method, &F);
    double count = 0, rss[2] = {0};
    for (size_t i = 0; i < F.rows; i++) {
        double unseen = 1;
        for (size_t j = 8; j < F.cols; j++) {
            unseen -= LR_AT(F, i, j);
        }
        count += unseen;
        rss[0] += unseen * pow(LR_AT(E, i, 0), 2);
        rss[1] += unseen * pow(LR_AT(E, i, 1), 2);
    }
    claim_in_book(s, share > 0.4 && rss[0] > 4 * rss[1]);
    show_value("unseen_rows", "%.0f", count);
    show_value("unseen_plain", "%.2f", sqrt(rss[0] / count));
    show_value("unseen_ridge", "%.2f", sqrt(rss[1] / count));
}

static void show_lasso(const study *s) {
    model_spec m = s->tried[first_with_cells(s)].method;
    m.options = (lr_fit_options){.penalty = LR_LASSO, .strength = 0.0014};
    const lr_model *model = model_by(m, s->fit);
    double r2 = score_model(model, s->validation, "price").r2, kept = 0;
    for (size_t t = 1; t <= model->design.count; t++) {
        kept += model->theta[t] != 0 ? 1 : 0;
    }
    claim_in_book(s, matches(r2, 0.7336, 1e-4) && matches(kept, 398, 2));
    show_value("lasso_r2", "%.4f", r2);
    show_value("lasso_kept", "%.0f", kept);
    show_value("lasso_columns", "%zu", model->design.count);
}

void show_choice(const study *s) {
    const size_t counts[] = {s->fit.count, s->validation.count, s->test.count};
    const char *keys[] = {"fit_rows", "validation_rows", "test_rows"};
    for (size_t k = 0; k < 3; k++) {
        show_value(keys[k], "%zu,%03zu", counts[k] / 1000, counts[k] % 1000);
    }
    show_designs(s);
    show_failures(s);
    show_lasso(s);
}
