/* Tangled from chapters/15-choosing-variables.nw; edit that file. Checksum 3143937820. */
#include "subsets.h"
#include <linreg/spectrum.h>
#include <linreg/vector.h>
#include <string.h>

typedef struct {
    lr_subsets *s;
    lr_triangle whole, spare;
    lr_triangle rooms[LR_MOST_SUBSET_TERMS + 1]; /* for each depth */

    double *slopes, least_eigenvalue; /* which is 0 if too small to help */
} subset_tree;

static bool may_win(const lr_subsets *s, lr_triangle t) {
    double bound = lr_subset_score(s, t.rss, t.taken_rank, t.taken);
    for (size_t more = 1; more <= t.count; more++) {
        bound += more > t.dependent ? s->charge : 0.0;
        if (bound < s->best[s->every_size ? t.taken + more : 0] - LR_TIE) {
            return true;
        }
    }
    return false;
}

/* The candidates that would be most missed come first, except that none passes
 * a term that it contains. The room may hold t. */
static lr_triangle by_importance(subset_tree *tree, lr_triangle t,
                                 lr_triangle room) {
    lr_updates *u = &tree->s->u;
    lr_candidate order[LR_MOST_SUBSET_TERMS];
    double loss[LR_MOST_SUBSET_TERMS];
    lr_triangle rest = t;
    for (size_t k = 0; k < t.count; k++, rest = lr_take_term(u, rest, 0)) {
        double own =
            lr_score_all(tree->s, lr_drop_term(u, rest, 0, tree->spare));
        size_t i = k;
        for (;
             i > 0 && own > loss[i - 1] + LR_TIE &&
             !lr_term_contains(u->formula, t.terms[k].term, order[i - 1].term);
             i--) {
            order[i] = order[i - 1];
            loss[i] = loss[i - 1];
        }
        order[i] = t.terms[k];
        loss[i] = own;
    }
    lr_triangle sorted = {.terms = order, .count = t.count, .A = tree->spare.A};
    sorted = lr_triangle_of(u, t, sorted);
    for (room.count = 0; room.count < t.count; room.count++) {
        room.terms[room.count] = order[room.count];
    }
    return lr_triangle_of(u, sorted, room);
}

static bool has_room(subset_tree *tree, size_t depth) {
    lr_triangle *room = &tree->rooms[depth];
    if (room->terms == NULL) {
        *room = lr_room_for(tree->whole, tree->s->arena);
        tree->s->u.work += 8.0 * (double)(room->A.rows * room->A.cols);
    }
    return lr_may_go_on(tree->s);
}

/* Lists the squared norms of the candidates' slopes, largest first. */
static void sort_squared_slopes(subset_tree *tree, lr_triangle t,
                                double *sorted) {
    double *w = memcpy(tree->slopes, lr_target_of(t), t.rank * sizeof *w);
    for (size_t j = t.rank; j-- > 0;) {
        w[j] /= LR_AT(t.A, j, j);
        lr_axpy(-w[j], lr_column(t.A, j), w, j);
    }
    for (size_t k = 0, i; k < t.count; k++) {
        const double *own = w + t.terms[k].first;
        double square = lr_dot(own, own, t.terms[k].width);
        for (i = k; i > 0 && sorted[i - 1] < square; i--) {
            sorted[i] = sorted[i - 1];
        }
        sorted[i] = square;
    }
    tree->s->u.work += (double)(t.rank * t.rank) / 2.0;
}

/* may_win, but with what it must cost to leave the other candidates out. */
static bool may_win_with_fewer(subset_tree *tree, lr_triangle t) {
    const lr_subsets *s = tree->s;
    if (tree->least_eigenvalue == 0.0 || t.dependent > 0) {
        return true;
    }
    double sorted[LR_MOST_SUBSET_TERMS], rss = t.rss;
    sort_squared_slopes(tree, t, sorted);
    for (size_t more = t.count; more > 0; more--) {
        double bound = lr_subset_score(s, rss, t.taken_rank + more, t.taken);
        if (bound < s->best[s->every_size ? t.taken + more : 0] - LR_TIE) {
            return true;
        }
        rss += tree->least_eigenvalue * sorted[more - 1];
    }
    return false;
}

/* Sorting is dear, and pays only near the root. */
static lr_triangle without_first(subset_tree *tree, lr_triangle t,
                                 size_t depth) {
    lr_triangle room = tree->rooms[depth];
    t = lr_drop_term(&tree->s->u, t, 0, room);
    if (!may_win(tree->s, t) || !may_win_with_fewer(tree, t)) {
        t.count = 0;
    }
    bool large = 3 * t.count > 2 * tree->whole.count;
    return large ? by_importance(tree, t, room) : t;
}

/* NOLINTBEGIN(misc-no-recursion): it is no deeper than there are terms */
static void branch(subset_tree *tree, lr_triangle t, size_t depth) {
    lr_subsets *s = tree->s;
    lr_record_subset(s, t.taken, lr_score_taken(s, t));
    if (may_win(s, t)) {
        s->in[t.terms[0].term] = true;
        branch(tree, lr_take_term(&s->u, t, 0), depth);
        s->in[t.terms[0].term] = false;
    }
    if (may_win(s, t) && has_room(tree, depth)) {
        branch(tree, without_first(tree, t, depth), depth + 1);
    }
}
/* NOLINTEND(misc-no-recursion) */

static double find_least_eigenvalue(lr_triangle t, lr_arena *work) {
    lr_spectrum s;
    lr_matrix R = lr_block(t.A, 0, 0, t.rank, t.rank);
    if (t.dependent > 0 || t.rank == 0 || t.rank > LR_MOST_SUBSET_TERMS ||
        lr_find_spectrum(R, lr_target_of(t), &s, work, NULL) != LR_OK) {
        return 0.0;
    }
    double sigma = s.sigma[t.rank - 1];
    return sigma > 0.03 ? (1.0 - 1e-6) * sigma * sigma : 0.0;
}

void lr_select_best(lr_subsets *s, lr_triangle t) {
    subset_tree tree = {s, t, .spare = lr_room_for(t, s->arena)};
    tree.slopes = lr_new_vector(s->arena, t.rank);
    tree.least_eigenvalue = find_least_eigenvalue(t, s->arena);
    if (lr_may_go_on(s)) {
        branch(&tree, by_importance(&tree, t, t), 0);
    }
}
