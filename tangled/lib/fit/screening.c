/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 3816077211. */
#include "screening.h"
#include "cholesky-update.h"
#include "safe-screening.h"
#include "semismooth-newton.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double excess;
    size_t column;
} candidate;

typedef struct {
    lr_matrix X;
    lr_correlations all;
    double *c_at_zero, *curvature; /* for each column of X */
    bool *inside;
    candidate *waiting;

    lr_lasso set;   /* the problem on the working set */
    size_t *member; /* which column of X each of its own is */
    lr_matrix gram; /* its A, with room to grow */
    lr_active_factor factor;

    lr_dual dual; /* takes over when the set is crowded, unless it fails */
    bool dual_failed;
} screened;

static bool is_crowded(const screened *p) {
    return p->factor.count > p->X.rows && p->set.l2 > 0.0 && !p->dual_failed;
}

static int largest_excess_first(const void *first, const void *second) {
    const candidate *a = first, *b = second;
    int order = (a->excess < b->excess) - (a->excess > b->excess);
    return order != 0 ? order
                      : (a->column > b->column) - (a->column < b->column);
}

static lr_status make_room(screened *p, size_t wanted, lr_error *err) {
    lr_arena *work = p->set.work;
    size_t old = p->set.X.cols, size = 3 * wanted + 8, kept = p->factor.count;
    size = size < p->X.cols ? size : p->X.cols;
    lr_matrix X = lr_new_matrix(work, p->X.rows, size);
    lr_matrix gram = lr_new_matrix(work, size, size),
              R = lr_new_matrix(work, size, size);
    LR_TRY(lr_arena_status(work, err));
    if (old > 0) {
        lr_copy(p->set.X, X);
        lr_copy(lr_block(p->gram, 0, 0, old, old), gram);
        lr_copy(lr_block(p->factor.R, 0, 0, kept, kept), R);
    }
    p->set.X = lr_block(X, 0, 0, X.rows, old);
    p->gram = gram;
    p->factor.R = R;
    for (size_t j = 0; j < size; j++) {
        p->set.A[j] = lr_column(gram, j);
    }
    return LR_OK;
}

static lr_status enlarge(screened *p, size_t count, lr_error *err) {
    lr_lasso *s = &p->set;
    size_t old = s->X.cols, m = p->X.rows;
    LR_TRY(old + count > p->gram.cols ? make_room(p, old + count, err) : LR_OK);
    for (size_t k = 0; k < count; k++) {
        size_t j = p->waiting[k].column, place = s->X.cols++;
        memcpy(lr_column(s->X, place), lr_column(p->X, j), m * sizeof(double));
        p->inside[j] = true;
        p->member[place] = j;
        p->factor.c_at_zero[place] = p->c_at_zero[j];
        s->curvature[place] = p->curvature[j];
        s->c[place] = p->all.c[j];
    }
    lr_arena work = {0};
    lr_matrix turned = lr_new_matrix(&work, count, m);
    LR_TRY(lr_arena_status(&work, err));
    lr_transpose(lr_block(s->X, 0, old, m, count), turned);
    lr_divide(turned.data, (double)m, count * m);
    lr_multiply(turned, s->X, lr_block(p->gram, old, 0, count, old + count));
    lr_transpose(lr_block(p->gram, old, 0, count, old),
                 lr_block(p->gram, 0, old, old, count));
    lr_arena_free(&work);
    return LR_OK;
}

/* Admits the outside features whose |c| is furthest above the threshold. */
static lr_status admit(screened *p, double threshold, size_t *admitted,
                       lr_error *err) {
    size_t count = 0, most = 32 + p->factor.count / 2;
    for (size_t k = 0; k < p->all.count; k++) {
        size_t j = p->all.near[k];
        double excess = fabs(p->all.c[j]) - threshold;
        if (!p->inside[j] && excess > p->set.slack * sqrt(p->curvature[j])) {
            p->waiting[count++] = (candidate){excess, j};
        }
    }
    qsort(p->waiting, count, sizeof *p->waiting, largest_excess_first);
    *admitted = count < most ? count : most;
    *admitted = is_crowded(p) ? 0 : *admitted;
    return *admitted > 0 ? enlarge(p, *admitted, err) : LR_OK;
}

static lr_status move_to(screened *p, double l1, double before, lr_error *err) {
    p->set.l1 = l1;
    size_t admitted;
    LR_TRY(admit(p, fmax(2.0 * l1 - before, 0.8 * l1), &admitted, err));
    do {
        lr_lasso_update_active(&p->set, &p->factor);
        LR_TRY(lr_lasso_solve(&p->set, err));
        lr_update_correlations(&p->all, p->set.r, l1);
        LR_TRY(admit(p, l1, &admitted, err));
    } while (admitted > 0);
    return LR_OK;
}

static lr_status start_screening(screened *p, lr_matrix X, const double *y,
                                 lr_arena *work, lr_error *err) {
    size_t n = X.cols;
    *p = (screened){.X = X};
    LR_TRY(lr_lasso_start(&p->set, X, y, work, err));
    LR_TRY(lr_start_correlations(&p->all, &p->set, err));
    p->c_at_zero = lr_copy_vector(work, p->set.c, n);
    p->curvature = lr_copy_vector(work, p->set.curvature, n);
    p->inside = lr_new_array(work, n, sizeof(bool));
    p->waiting = lr_new_array(work, n, sizeof(candidate));
    p->member = lr_new_array(work, n, sizeof(size_t));
    lr_active_factor *f = &p->factor;
    f->active = lr_new_array(work, n, sizeof(size_t));
    f->factored = lr_new_array(work, n, sizeof(bool));
    double **vectors[] = {&f->cosine, &f->sine, &f->wanted, &f->step,
                          &f->c_at_zero};
    for (size_t k = 0; k < 5; k++) {
        *vectors[k] = lr_new_vector(work, n);
    }
    p->set.X.cols = 0;
    return lr_arena_status(work, err);
}

/* Gives whichever solver now holds the answer. */
static lr_status solve_either_way(screened *p, double l1, double before,
                                  const lr_lasso **answer, lr_error *err) {
    *answer = &p->set;
    LR_TRY(is_crowded(p) ? LR_OK : move_to(p, l1, before, err));
    if (!is_crowded(p)) {
        return LR_OK;
    }
    if (p->dual.s.w == NULL) {
        LR_TRY(lr_start_dual(&p->dual, p->X, &p->set, err));
    }
    p->dual_failed = !lr_solve_dual(&p->dual, l1, p->set.l2);
    *answer = p->dual_failed ? &p->set : &p->dual.s;
    return p->dual_failed ? move_to(p, l1, before, err) : LR_OK;
}

/* The slopes so far. Each penalty has those that had been used by then. */
typedef struct {
    size_t *columns, count;
    size_t *number; /* for each column of X, its place in those, from 1 */
    lr_matrix *slopes;
} slope_log;

static lr_status log_slopes(slope_log *kept, size_t k, const lr_lasso *s,
                            const size_t *member, lr_error *err) {
    for (size_t i = 0; i < s->X.cols; i++) {
        size_t j = member != NULL ? member[i] : i;
        if (s->w[i] != 0.0 && kept->number[j] == 0) {
            kept->columns[kept->count++] = j;
            kept->number[j] = kept->count;
        }
    }
    kept->slopes[k] = lr_new_matrix(s->work, kept->count, 1);
    LR_TRY(lr_arena_status(s->work, err));
    for (size_t i = 0; i < s->X.cols; i++) {
        size_t j = member != NULL ? member[i] : i;
        if (s->w[i] != 0.0) {
            kept->slopes[k].data[kept->number[j] - 1] = s->w[i];
        }
    }
    return LR_OK;
}

lr_status lr_follow_sparse_path(lr_matrix X, const double *y,
                                const double *alphas, size_t count,
                                double l1_ratio, lr_sparse_path *path,
                                lr_arena *work, lr_error *err) {
    screened p;
    slope_log kept = {.columns = lr_new_array(work, X.cols, sizeof(size_t))};
    kept.number = lr_new_array(work, X.cols, sizeof(size_t));
    kept.slopes = lr_new_array(work, count, sizeof(lr_matrix));
    LR_TRY(start_screening(&p, X, y, work, err));
    double reached = 0.0;
    for (size_t j = 0; j < X.cols; j++) {
        reached = fabs(p.all.c[j]) > reached ? fabs(p.all.c[j]) : reached;
    }
    for (size_t k = 0; k < count; k++) {
        LR_TRY(lr_check_penalty(alphas[k], l1_ratio, err));
        const lr_lasso *s;
        double l1 = alphas[k] * l1_ratio;
        p.set.l2 = alphas[k] * (1.0 - l1_ratio);
        do {
            double before = reached;
            bool gradual = l1 > 0.0 && reached > p.set.slack;
            reached = gradual ? fmax(l1, reached / 2.0) : l1;
            LR_TRY(
                solve_either_way(&p, reached, fmax(before, reached), &s, err));
        } while (reached > l1);
        LR_TRY(log_slopes(&kept, k, s, s == &p.set ? p.member : NULL, err));
    }
    *path =
        (lr_sparse_path){kept.columns, lr_new_matrix(work, kept.count, count)};
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < count; k++) {
        lr_copy(kept.slopes[k], lr_block(path->W, 0, k, kept.count, 1));
    }
    return LR_OK;
}

lr_status lr_screened_path(lr_matrix X, const double *y, const double *alphas,
                           double l1_ratio, lr_matrix W, lr_error *err) {
    lr_arena work = {0};
    lr_sparse_path path;
    lr_status status = lr_follow_sparse_path(X, y, alphas, W.cols, l1_ratio,
                                             &path, &work, err);
    for (size_t k = 0; k < W.cols && status == LR_OK; k++) {
        memset(lr_column(W, k), 0, X.cols * sizeof(double));
        for (size_t i = 0; i < path.W.rows; i++) {
            LR_AT(W, path.columns[i], k) = LR_AT(path.W, i, k);
        }
    }
    lr_arena_free(&work);
    return status;
}
