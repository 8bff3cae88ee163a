/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 789142029. */
#include "steps.h"
#include "../design/inputs.h"
#include "names.h"
#include <linreg/intervals.h>
#include <math.h>

#define ADD_WARNING(r, ...) LR_NOTE(&(r)->warnings, &(r)->arena, __VA_ARGS__)

/* Whether a product of categories is not identified. */
static bool has_aliased_cell(const lr_report *r) {
    const lr_design *d = &r->model.design;
    size_t categories = 0;
    for (size_t t = 0; t < d->count && categories < 2; t++) {
        const lr_design_column *c = &d->terms[t];
        categories = 0;
        for (size_t k = 0; k < c->degree && !r->model.fit.identified[t + 1];
             k++) {
            categories += d->inputs[c->factors[k].input].input.categorical;
        }
    }
    return categories >= 2;
}

static void warn_of_columns(lr_report *r) {
    const lr_fit *fit = &r->model.fit;
    lr_column_list aliased = {&r->model.design, .arena = &r->arena};
    lr_column_list collinear = aliased;
    for (size_t k = 0; k < r->count; k++) {
        size_t j = r->terms[k].place;
        if (!fit->identified[j]) {
            lr_list_column(&aliased, j);
        } else if (fit->sensitivity[j] > 1e4) {
            lr_list_column(&collinear, j);
        }
    }
    if (aliased.names.count > 0) {
        ADD_WARNING(
            r, "%s, so the data do not determine %s",
            r->count > r->rows_used && fit->rank > 0
                ? "there are more coefficients than rows"
                : "columns are constant or dependent, to within rounding",
            lr_join_names(&aliased.names, &r->arena));
    }
    if (has_aliased_cell(r)) {
        ADD_WARNING(r, "some combination of levels may have no rows");
    }
    if (collinear.names.count > 0) {
        ADD_WARNING(
            r,
            "columns are nearly dependent, so a little rounding can greatly "
            "change the slopes of %s; drop a column that repeats others, or "
            "centre a feature before taking its powers",
            lr_join_names(&collinear.names, &r->arena));
    }
}

static void warn_of_residuals(lr_report *r) {
    if (r->rows_used == r->model.fit.rank) {
        ADD_WARNING(
            r, "there are no residual degrees of freedom, so the fit would be "
               "perfect whatever the target, and it has no standard errors");
    } else if (r->has_errors && r->model.covariance.exact) {
        ADD_WARNING(
            r, "the fit is exact to within rounding, so there is no noise to "
               "test against");
    }
    if (isnan(r->score.r2)) {
        ADD_WARNING(r, "the target never varies, so R-squared is undefined");
    }
}

static lr_status warn_of_leverage(const lr_sample *s, lr_report *r,
                                  lr_error *err) {
    lr_rows rows = s->rows;
    lr_name_list lone = {0};
    lr_column_list terms = {&r->model.design, .arena = &r->arena};
    for (size_t k = 0; k < r->count; k++) {
        if (r->terms[k].identified && isnan(r->terms[k].estimate.error)) {
            lr_list_column(&terms, r->terms[k].place);
        }
    }
    if (terms.names.count == 0) {
        return LR_OK;
    }
    if (r->model.covariance.deficient > 0) {
        ADD_WARNING(r,
                    "%zu of %zu draws lost a level or the like, so there is no "
                    "bootstrap error for %s",
                    r->model.covariance.deficient, r->model.covariance.draws,
                    lr_join_names(&terms.names, &r->arena));
        return LR_OK;
    }
    const char *nested = NULL;
    bool clustered = r->model.covariance.kind == LR_CLUSTER;
    LR_TRY(clustered ? lr_find_nested(s, &nested, &r->arena, err) : LR_OK);
    if (nested != NULL) {
        ADD_WARNING(r,
                    "one cluster alone decides each level of %s, so there is "
                    "no clustered error for %s",
                    nested, lr_join_names(&terms.names, &r->arena));
        return LR_OK;
    }
    lr_influence f;
    bool robust = r->model.covariance.kind != LR_CLASSICAL;
    LR_TRY(robust ? lr_model_influence(&r->model, rows, &f, &r->arena, err)
                  : LR_OK);
    for (size_t i = 0; i < rows.count && robust; i++) {
        if (f.leverage[i] == 1.0 && isnan(f.standardised[i])) {
            lr_list_name(&lone, lr_name_row(s, i, &r->arena));
        }
    }
    if (lone.count == 0) {
        ADD_WARNING(
            r,
            "%srounding is all that is left of the standard error of %s, so "
            "it is undefined",
            clustered ? "one cluster alone decides the estimate, or " : "",
            lr_join_names(&terms.names, &r->arena));
        return LR_OK;
    }
    ADD_WARNING(r,
                "a row with a leverage of 1 (%s)%s shows none of its noise, so "
                "there is "
                "no robust error for %s",
                lr_join_names(&lone, &r->arena),
                clustered ? ", like any cluster that alone decides an estimate,"
                          : "",
                lr_join_names(&terms.names, &r->arena));
    return LR_OK;
}

static void warn_of_validation(lr_report *r) {
    const lr_validation *v = &r->validation;
    if (v->count > 0 && v->scored == 0) {
        ADD_WARNING(
            r, "there are too few rows or groups both to choose %s and to "
               "score the choice, so there is no held-out score",
            r->asked.choose ? "a penalty" : "the terms");
    } else if (v->unscored > 0) {
        ADD_WARNING(
            r,
            "the held-out scores leave out %zu of %zu rows, whose levels were "
            "in no other fold",
            v->unscored, r->rows_used);
    }
}

static bool has_column(const lr_design *d, size_t input) {
    bool found = false;
    for (size_t t = 0; t < d->count && !found; t++) {
        found = lr_power_of(&d->terms[t], input) > 0;
    }
    return found;
}

void lr_warn_of_design(const lr_design *d, size_t degree, bool penalised,
                       lr_notes *notes, lr_arena *arena) {
    lr_name_list redundant = {0}, far = {0};
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        if (in->level_count == 1 && !has_column(d, j)) {
            LR_NOTE(notes, arena, "%s has one level, and so no term",
                    in->input.name);
        }
        if (in->far_from_zero && penalised) {
            lr_list_name(&far, lr_input_name(in->input, arena));
        }
        if (in->redundant_power > 0) {
            size_t power = in->redundant_power > 2 ? in->redundant_power : 2;
            lr_list_name(&redundant,
                         lr_new_text(arena,
                                     in->input.log ? "log(%s)^%zu" : "%s^%zu",
                                     in->input.name, power));
        }
    }
    if (far.count > 0) {
        LR_NOTE(notes, arena,
                "the powers of a feature far from zero are nearly one column, "
                "so the penalty flattens any curve; subtract a typical value "
                "from %s",
                lr_join_names(&far, arena));
    }
    if (redundant.count > 0) {
        LR_NOTE(notes, arena,
                "left out %s and any higher powers, which are redundant in a "
                "column with so few values",
                lr_join_names(&redundant, arena));
    }
    size_t highest = d->count > 0 ? d->terms[d->count - 1].degree : 1;
    if (degree > 1 && highest == 1) {
        lr_add_note_with(notes, arena, LR_DROP_DEGREE,
                         "there are no powers or products, since they are "
                         "taken only of numeric features with enough values");
    }
}

lr_status lr_warn(const lr_sample *s, lr_report *r, lr_error *err) {
    lr_copy_notes(s->notes, &r->warnings, &r->arena);
    lr_warn_of_design(&r->model.design, s->degree,
                      lr_is_penalised(r->asked.fit), &r->warnings, &r->arena);
    warn_of_columns(r);
    warn_of_residuals(r);
    if (r->asked.errors != LR_CLASSICAL && lr_is_penalised(r->asked.fit)) {
        ADD_WARNING(r,
                    "a penalised fit is biased, so it has no standard errors");
    }
    if (r->model.covariance.nu > 0) {
        LR_TRY(warn_of_leverage(s, r, err));
    }
    for (size_t k = 0; k < r->asked.test_count; k++) {
        if (!r->tests[k].identified) {
            ADD_WARNING(r, "the data do not determine %s", r->tests[k].name);
        }
    }
    if (r->capped) {
        lr_add_note_with(&r->warnings, &r->arena, LR_SELECT_BY_CV,
                         "with so many terms for so few rows, the criterion "
                         "kept falling, and the search was stopped at half as "
                         "many coefficients as rows");
    }
    LR_TRY(r->model.fit.ols ? lr_warn_of_assumptions(s, r, err) : LR_OK);
    warn_of_validation(r);
    return lr_arena_status(&r->arena, err);
}
