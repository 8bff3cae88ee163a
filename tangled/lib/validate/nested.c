/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 3825256553. */
#include "cross-validation.h"
#include <math.h>

static lr_status check_search(lr_method m, lr_search search, lr_error *err) {
    bool terms = search.select != LR_ALL_TERMS;
    if (terms && m.options.penalty != LR_NO_PENALTY) {
        return LR_FAIL(err, LR_INVALID,
                       "a search among terms cannot have a penalty too");
    }
    if (search.by != LR_BY_CV && (!terms || search.one_se)) {
        return LR_FAIL(err, LR_INVALID, "%s needs cross-validation",
                       terms ? "the one-standard-error rule"
                             : "the choice of a penalty");
    }
    return LR_OK;
}

static bool is_made(const lr_choice *choice, lr_search search) {
    return search.by != LR_BY_CV || choice->curve.scored > 0;
}

/* lr_choose, except that it is no failure to have too few rows. */
static lr_status try_to_choose(const lr_cv *cv, lr_choice *choice,
                               lr_arena *arena, lr_error *err) {
    lr_rows rows = cv->rows;
    lr_search search = *cv->search;
    *choice = (lr_choice){.method = cv->method};
    LR_TRY(check_search(cv->method, search, err));
    lr_folds folds = {0};
    if (search.by == LR_BY_CV) {
        lr_groups groups;
        lr_input by = {.name = search.group, .categorical = true};
        LR_TRY(lr_number_groups(rows, by, &groups, arena, err));
        if (groups.count < 2) {
            return LR_OK;
        }
        size_t k = search.folds <= groups.count ? search.folds : 0;
        LR_TRY(lr_k_fold(rows, by.name, k, search.seed, &folds, arena, err));
    }
    return search.select == LR_ALL_TERMS
               ? lr_search_penalty(cv, folds, choice, arena, err)
               : lr_search_terms(cv, folds, choice, arena, err);
}

lr_status lr_choose(lr_rows rows, lr_method method, lr_search search,
                    lr_choice *choice, lr_arena *arena, lr_error *err) {
    lr_cv cv = {rows, method, .search = &search};
    LR_TRY(try_to_choose(&cv, choice, arena, err));
    if (search.by == LR_BY_CV && choice->curve.count == 0) {
        return LR_FAIL(err, LR_INVALID, "validation needs at least two %s",
                       search.group != NULL ? "groups" : "rows");
    }
    return is_made(choice, search) ? LR_OK
                                   : lr_require_scores(&choice->curve, err);
}

/* A penalty is fitted as a path of one, which can use what the folds share. */
static lr_status fit_and_predict(lr_cv cv, lr_rows held, lr_matrix Y,
                                 lr_arena *work, lr_error *err) {
    cv.v = &(lr_validation){.strengths = &cv.method.options.strength};
    return (lr_is_penalised(cv.method.options) ? lr_predict_each_strength
                                               : lr_predict_once)(
        &cv, cv.rows, held, Y, work, err);
}

static lr_status choose_and_predict(const lr_cv *cv, lr_rows training,
                                    lr_rows held, lr_matrix Y, lr_arena *work,
                                    lr_error *err) {
    lr_cv inner = *cv;
    inner.rows = training;
    inner.method.progress = NULL;
    for (size_t i = 0; i < Y.rows; i++) {
        Y.data[i] = NAN;
    }
    lr_choice c;
    LR_TRY(try_to_choose(&inner, &c, work, err));
    inner.method = c.method;
    return is_made(&c, *cv->search)
               ? fit_and_predict(inner, held, Y, work, err)
               : LR_OK;
}

lr_status lr_nested_cross_validate(lr_rows rows, lr_method method,
                                   lr_folds outer, lr_search search,
                                   lr_validation *v, lr_arena *arena,
                                   lr_error *err) {
    lr_cv cv = {rows, method, choose_and_predict, &search, .v = v};
    return lr_run_cv(cv, outer, &(double){0.0}, 1, arena, err);
}
