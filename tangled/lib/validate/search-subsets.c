/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 3506552915. */
#include "search-subsets.h"
#include <math.h>
#include <string.h>

static const char *const strategy_names[] = {
    "", "best subset selection", "forward selection", "backward elimination"};

static lr_status start_subsets(const lr_candidates *c, const lr_formula *f,
                               lr_criterion by, lr_subsets *s, lr_arena *work,
                               lr_error *err) {
    double m = (double)c->p.rows.count;
    double noise = c->problem.y_rounding / c->y_norm + 4.0 * c->rounding;
    *s = (lr_subsets){.u = {f, 1e-9 + 4.0 * c->rounding, 0.0},
                      .rows = m,
                      .charge = by == LR_BY_BIC ? log(m) : 2.0,
                      .least_rss = fmax(noise * noise, 1e-30),
                      .most_rank = SIZE_MAX,
                      .every_size = by == LR_BY_CV,
                      .arena = work};
    s->in = lr_new_array(work, f->term_count, sizeof *s->in);
    s->best = lr_new_vector(work, f->term_count + 1);
    s->subsets = lr_new_array(work, f->term_count + 2, sizeof(void *));
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k <= f->term_count; k++) {
        s->best[k] = INFINITY;
    }
    return LR_OK;
}

/* Makes a copy of all the candidates, and says if they can fit every row. With
 * twice as many columns as rows, that is taken for granted. */
static bool saturates(const lr_candidates *c, lr_updates u, lr_triangle *t) {
    size_t m = c->p.rows.count, ones = u.formula->no_intercept ? 0 : 1;
    memcpy(t->terms, c->all.terms, t->count * sizeof *t->terms);
    if (t->A.cols > 2 * m) {
        lr_copy(c->all.A, t->A);
        return true;
    }
    u.work = -(double)INFINITY; /* this costs no more than a fit */
    *t = lr_triangle_of(&u, c->all, *t);
    return t->rank + ones >= m;
}

lr_status lr_search_subsets(lr_rows rows, const lr_formula *f, lr_search search,
                            double share, lr_candidates *c, lr_subsets *s,
                            lr_arena *work, lr_error *err) {
    const char *name = strategy_names[search.select];
    if (search.select == LR_BEST_SUBSET &&
        f->term_count > LR_MOST_SUBSET_TERMS) {
        return LR_FAIL(err, LR_INVALID,
                       "%s among %zu terms is too large a search; the limit "
                       "is %d",
                       name, f->term_count, LR_MOST_SUBSET_TERMS);
    }
    LR_TRY(lr_weighted_rows(rows, f->weights, &rows, work, err));
    LR_TRY(lr_list_candidates(rows, f, c, work, err));
    lr_triangle t = lr_room_for(c->all, work);
    LR_TRY(start_subsets(c, f, search.by, s, work, err));
    if (saturates(c, s->u, &t)) {
        if (search.select != LR_FORWARD) {
            return LR_FAIL(err, LR_INVALID,
                           "%s needs more rows than coefficients, and there "
                           "are only %zu; forward selection does not",
                           name, rows.count);
        }
        s->most_rank =
            (rows.count - (f->no_intercept || rows.count < 2 ? 0 : 2)) / 2;
    }
    s->u.work = (1.0 - share) * LR_MOST_SEARCH_WORK;
    (search.select == LR_FORWARD    ? lr_select_forward
     : search.select == LR_BACKWARD ? lr_select_backward
                                    : lr_select_best)(s, t);
    LR_TRY(lr_arena_status(work, err));
    if (!lr_may_go_on(s)) {
        return LR_FAIL(
            err, LR_INVALID,
            "%s among these %zu terms is too large a search: it "
            "passed the limit of %.0f million operations%s",
            name, f->term_count, share * LR_MOST_SEARCH_WORK / 1e6,
            share < 1.0
                ? ", and every fold would repeat it; AIC and BIC need only one"
                : "");
    }
    return LR_OK;
}
