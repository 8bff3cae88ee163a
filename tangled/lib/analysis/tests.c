/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 3271685983. */
#include "../infer/scores.h"
#include "steps.h"
#include <linreg/intervals.h>
#include <math.h>

static lr_status find_standard_errors(const lr_sample *s, lr_report *r,
                                      lr_error *err) {
    lr_analysis *a = &r->asked;
    if (s->group != NULL && a->errors == LR_CLASSICAL && !a->unclustered) {
        a->errors = LR_CLUSTER;
    }
    lr_error_options o = {.kind = a->errors, .group = s->group};
    o.has_lags = a->has_lags;
    o.lags = a->lags;
    o.draws = a->draws;
    o.seed = a->fit.seed;
    o.progress = a->progress;
    return lr_infer_model_with(&r->model, s->rows, o, err);
}

static lr_status test_every_slope(double yy, lr_report *r, lr_error *err) {
    const lr_fit *fit = &r->model.fit;
    const lr_covariance *u = &r->model.covariance;
    bool origin = r->asked.fit.no_intercept;
    if (u->kind == LR_CLASSICAL) {
        double without = origin ? yy : r->score.tss;
        r->overall = lr_nested_f_test(without, fit->rank - (origin ? 0 : 1),
                                      u->exact ? 0.0 : r->score.rss, u->nu);
        return LR_OK;
    }
    size_t n = r->model.design.count;
    if (r->model.absorbed != NULL) {
        lr_term_test all = {.test = {NAN, NAN, n, u->nu}};
        lr_matrix none = lr_new_matrix(&r->arena, fit->rank, 0);
        LR_TRY(lr_arena_status(&r->arena, err));
        bool identified = fit->rank == n + (origin ? 0 : 1);
        LR_TRY(identified
                   ? lr_test_span(&r->model, none, NULL, !origin, &all, err)
                   : LR_OK);
        r->overall = all.test;
        return LR_OK;
    }
    size_t *places = lr_new_array(&r->arena, n, sizeof *places);
    LR_TRY(lr_arena_status(&r->arena, err));
    for (size_t j = 0; j < n; j++) {
        places[j] = j + 1;
    }
    return lr_wald_test(fit, u, places, n, &r->overall, err);
}

static lr_status test_combinations(lr_report *r, lr_error *err) {
    size_t count = r->asked.test_count;
    double *p = lr_new_vector(&r->arena, count);
    r->tests = lr_new_array(&r->arena, count, sizeof *r->tests);
    LR_TRY(lr_arena_status(&r->arena, err));
    for (size_t k = 0; k < count; k++) {
        const char *text = r->asked.tests[k];
        lr_estimate e;
        LR_TRY(lr_test_combination(&r->model, text, r->asked.level, &e, err));
        r->tests[k] = (lr_coefficient){text, e, !isnan(e.value), .vif = NAN};
        p[k] = e.p;
    }
    LR_TRY(lr_holm(p, count, p, err));
    for (size_t k = 0; k < count; k++) {
        r->tests[k].p_holm = p[k];
    }
    return LR_OK;
}

lr_status lr_make_tests(const lr_sample *s, double yy, lr_report *r,
                        lr_error *err) {
    LR_TRY(find_standard_errors(s, r, err));
    LR_TRY(test_every_slope(yy, r, err));
    LR_TRY(lr_test_terms(&r->model, &r->formula, &r->anova, &r->arena, err));
    if (s->against.response != NULL) {
        LR_TRY(
            lr_test_against(&r->model, s->rows, &s->against, &r->against, err));
    }
    return test_combinations(r, err);
}
