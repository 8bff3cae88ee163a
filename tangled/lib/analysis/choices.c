/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 663186581. */
#include "../design/absorbed.h"
#include "../design/inputs.h"
#include "steps.h"

/* In a large, wide table, nearly every row would move some scale. */
static lr_status prefers_leave_one_out(const lr_sample *s, lr_method m,
                                       bool *quick, lr_arena *arena,
                                       lr_error *err) {
    *quick = s->group == NULL && lr_has_fast_leave_one_out(s->rows, m);
    if (*quick && lr_is_penalised(m.options)) {
        lr_design d;
        LR_TRY(lr_learn_design(s->rows, &m.formula, &d, arena, err));
        *quick = d.count <= s->rows.count || d.count * s->rows.count <= 10000;
    }
    return LR_OK;
}

/* Settles the inner and the outer folds, and refuses too many. */
static lr_status count_folds(const lr_sample *s, lr_method m, lr_report *r,
                             lr_error *err) {
    lr_analysis *a = &r->asked;
    lr_groups all = {.count = s->rows.count};
    lr_input by = {.name = s->group, .categorical = true};
    LR_TRY(s->group ? lr_number_groups(s->rows, by, &all, &r->arena, err)
                    : LR_OK);
    size_t groups = all.count, usual = groups > 10 ? 10 : 0;
    size_t given = a->folds > 0 ? a->folds : groups;
    r->outer_folds = given <= LR_MOST_OUTER_FOLDS ? a->folds : usual;
    if (a->folds == LR_USUAL_FOLDS) {
        bool quick;
        LR_TRY(prefers_leave_one_out(s, m, &quick, &r->arena, err));
        a->folds = quick && !a->select ? 0 : usual;
    }
    r->outer_folds = a->choose || a->select ? r->outer_folds : a->folds;
    lr_folds none; /* lr_k_fold words the refusal */
    return groups > 1 && a->folds <= groups
               ? LR_OK
               : lr_k_fold(s->rows, s->group, a->folds, 0, &none, &r->arena,
                           err);
}

/* Refuses at once what needs more dummy variables than there is time for. */
static lr_status check_dummies(const lr_sample *s, lr_arena *arena,
                               lr_error *err) {
    bool several = s->formula.term_count > s->formula.input_count;
    for (size_t j = 0; j < s->formula.input_count; j++) {
        several |= s->formula.inputs[j].categorical;
    }
    lr_design d = {0};
    LR_TRY(several ? lr_start_design(s->rows, &s->formula, &d, arena, err)
                   : LR_OK);
    return lr_check_effort(&d, s->rows.count, false, err);
}

lr_status lr_find_nested(const lr_sample *s, const char **name, lr_arena *work,
                         lr_error *err) {
    *name = NULL;
    lr_input by = {.name = s->group, .categorical = true};
    for (size_t j = 0; j < s->formula.input_count && by.name && !*name; j++) {
        lr_input in = s->formula.inputs[j];
        if (!in.categorical) {
            continue;
        }
        lr_groups groups, levels;
        LR_TRY(lr_number_groups(s->rows, by, &groups, work, err));
        LR_TRY(lr_number_groups(s->rows, in, &levels, work, err));
        size_t *home = lr_new_array(work, levels.count, sizeof *home);
        LR_TRY(lr_arena_status(work, err));
        bool nested = true;
        for (size_t i = 0; i < s->rows.count && nested; i++) {
            size_t *seen = &home[levels.group[i]];
            nested = *seen == 0 || *seen == groups.group[i] + 1;
            *seen = groups.group[i] + 1;
        }
        *name = nested ? in.name : NULL;
    }
    return LR_OK;
}

static lr_status refuse_nested(const lr_sample *s, lr_arena *arena,
                               lr_error *err) {
    const char *nested;
    LR_TRY(lr_find_nested(s, &nested, arena, err));
    if (nested == NULL || s->formula.every_level) {
        return LR_OK;
    }
    return LR_FAIL_WITH(
        err, LR_INVALID, LR_DROP_GROUP, NULL,
        "no held-out row can be predicted, because groups of %.60s are held "
        "out whole, and each level of %.60s lies within one; leave out that "
        "category",
        s->group, nested);
}

lr_status lr_make_choices(const lr_sample *s, lr_report *r, lr_error *err) {
    lr_analysis *a = &r->asked;
    lr_arena *arena = &r->arena;
    a->fit.strength = a->choose ? 1.0 : a->fit.strength;
    r->formula = s->formula;
    r->terms_offered = s->formula.term_count;
    LR_TRY(a->select || lr_is_penalised(a->fit) ? check_dummies(s, arena, err)
                                                : LR_OK);
    lr_method m = {s->formula, a->fit, a->progress};
    bool chooses = a->choose || a->select;
    bool scores = a->validate || (chooses && a->by == LR_BY_CV);
    LR_TRY(scores ? count_folds(s, m, r, err) : LR_OK);
    LR_TRY(scores && !a->select ? refuse_nested(s, arena, err) : LR_OK);
    lr_search search = {s->group, a->folds, a->fit.seed, LR_STRENGTHS,
                        a->one_se, a->select, a->by};
    if (chooses) {
        lr_choice c;
        LR_TRY(lr_choose(s->rows, m, search, &c, arena, err));
        a->fit = c.method.options;
        r->formula = c.method.formula;
        r->choice = c.curve;
        r->capped = c.capped;
    }
    r->formula.dummies |= a->errors == LR_BOOTSTRAP && !a->no_errors;
    if (!scores) {
        return LR_OK;
    }
    lr_folds folds;
    lr_validation *v = &r->validation;
    LR_TRY(lr_k_fold(s->rows, s->group, r->outer_folds, search.seed, &folds,
                     arena, err));
    return chooses ? lr_nested_cross_validate(s->rows, m, folds, search, v,
                                              arena, err)
                   : lr_cross_validate(s->rows, m, folds, v, arena, err);
}
