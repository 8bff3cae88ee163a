/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 966307107. */
#include "../design/inputs.h"
#include "cross-validation.h"
#include "search-subsets.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* Of the usual limit on work. The first search, of all the rows, is the one to
 * refuse: by the time that a fold does, many others may have been paid for. */
#define REPEATED_SHARE 0.2
#define FOLD_SHARE 4.0

/* Predicts from the triangle, if the subset's coefficients are unique. F holds
 * the held rows, centred and scaled as the problem's were. */
static bool predict_by_triangle(const lr_candidates *c, lr_updates u,
                                const bool *keep, lr_triangle room, lr_matrix F,
                                double *y_hat) {
    room.count = 0;
    for (size_t k = 0; k < c->all.count; k++) {
        room.terms[room.count] = c->all.terms[k];
        room.count += keep[c->all.terms[k].term] ? 1 : 0;
    }
    u.work = -(double)INFINITY;
    lr_triangle t = lr_triangle_of(&u, c->all, room);
    if (t.dependent > 0) {
        return false;
    }
    double *w = lr_target_of(t);
    lr_back_substitute(lr_block(t.A, 0, 0, t.rank, t.rank), w);
    for (size_t i = 0; i < F.rows; i++) {
        y_hat[i] = c->problem.y_mean;
    }
    for (const lr_candidate *a = c->all.terms; a < c->all.terms + c->all.count;
         a++) {
        for (size_t j = 0; j < a->width && keep[a->term]; j++) {
            const double *z = lr_column(F, c->column[a->first + j]);
            lr_axpy(*w++ * c->y_norm, z, y_hat, F.rows);
        }
    }
    return true;
}

static lr_status predict_by_fitting(lr_cv cv, const bool *keep,
                                    lr_rows training, lr_rows held, lr_matrix Y,
                                    lr_arena *work, lr_error *err) {
    lr_formula all = cv.method.formula;
    LR_TRY(lr_keep_terms(&all, keep, &cv.method.formula, work, err));
    return lr_predict_once(&cv, training, held, Y, work, err);
}

/* Every size is scored on the same rows: those that all the terms can predict.
 * A size that the search did not reach gets its largest model. */
static lr_status predict_each_size(const lr_cv *cv, lr_rows training,
                                   lr_rows held, lr_matrix Y, lr_arena *work,
                                   lr_error *err) {
    lr_candidates c;
    lr_subsets s;
    LR_TRY(lr_search_subsets(training, &cv->method.formula, *cv->search,
                             FOLD_SHARE, &c, &s, work, err));
    lr_matrix F = lr_new_matrix(work, held.count, c.p.design.count);
    lr_triangle room = lr_room_for(c.all, work);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_design_matrix(&c.p.design, held, F, err));
    for (size_t j = 0; j < F.cols; j++) {
        for (size_t i = 0; i < F.rows; i++) {
            LR_AT(F, i, j) =
                (LR_AT(F, i, j) - c.problem.mean[j]) / c.problem.scale[j];
        }
    }
    for (size_t k = 0; k < Y.cols; k++) {
        lr_matrix one = lr_block(Y, 0, k, Y.rows, 1);
        if (s.subsets[k] == NULL) {
            lr_copy(lr_block(Y, 0, k - 1, Y.rows, 1), one);
        } else if (!predict_by_triangle(&c, s.u, s.subsets[k], room, F,
                                        one.data)) {
            LR_TRY(predict_by_fitting(*cv, s.subsets[k], training, held, one,
                                      work, err));
        }
    }
    for (size_t j = 0; j < F.cols; j++) {
        lr_axpy(0.0, lr_column(F, j), Y.data, Y.rows); /* passes on any NaN */
    }
    lr_blank_unknown_levels(&c.p.design, held, Y.data);
    return LR_OK;
}

static lr_status choose_terms(lr_rows rows, lr_search search, double share,
                              lr_folds folds, lr_choice *choice,
                              lr_arena *arena, lr_arena *work, lr_error *err) {
    lr_method m = choice->method;
    lr_agree_on_intercept(&m.formula, &m.options);
    lr_candidates c;
    lr_subsets s;
    LR_TRY(
        lr_search_subsets(rows, &m.formula, search, share, &c, &s, work, err));
    size_t size = 0, count = 1; /* there is always the empty model */
    double *sizes = lr_new_vector(work, m.formula.term_count + 1);
    bool *kept = lr_new_array(arena, m.formula.term_count, sizeof *kept);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_arena_status(arena, err));
    for (; s.subsets[count] != NULL; count++) {
        sizes[count] = (double)count;
    }
    if (search.by == LR_BY_CV) {
        lr_validation *v = &choice->curve;
        lr_cv cv = {rows, m, predict_each_size, &search, .v = v};
        LR_TRY(lr_run_cv(cv, folds, sizes, count, arena, err));
        v->sizes = true;
        lr_mark_choices(v);
        size = search.one_se ? v->simplest : v->best;
    }
    choice->kept =
        memcpy(kept, s.subsets[size], m.formula.term_count * sizeof *kept);
    choice->capped = s.capped && size + 1 == count;
    return lr_keep_terms(&m.formula, kept, &choice->method.formula, arena, err);
}

lr_status lr_search_terms(const lr_cv *cv, lr_folds folds, lr_choice *choice,
                          lr_arena *arena, lr_error *err) {
    lr_arena work = {0};
    lr_search search = *cv->search;
    bool repeated = search.select == LR_BEST_SUBSET && search.by == LR_BY_CV;
    bool in_fold = cv->predict != NULL;
    double share = in_fold ? FOLD_SHARE : repeated ? REPEATED_SHARE
                                                   : 1.0;
    lr_status status =
        choose_terms(cv->rows, search, share, folds, choice, arena, &work, err);
    lr_arena_free(&work);
    return status;
}
