/* Tangled from chapters/appendices/fast-penalties.nw; edit that file. Checksum 3739791232. */
#include "cholesky-update.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

#define DAMPING 1e-13
#define MOST_UPDATES 100

static void drop_column(lr_active_factor *f, size_t place) {
    f->count--;
    for (size_t j = place; j < f->count; j++) {
        double *r = lr_column(f->R, j);
        memcpy(r, lr_column(f->R, j + 1), (j + 2) * sizeof *r);
        for (size_t i = place; i <= j; i++) {
            if (i == j) { /* a new rotation, to clear r[j + 1] */
                double length = hypot(r[j], r[j + 1]);
                f->cosine[j] = r[j] / length;
                f->sine[j] = r[j + 1] / length;
            }
            double upper = r[i], lower = r[i + 1];
            r[i] = f->cosine[i] * upper + f->sine[i] * lower;
            r[i + 1] = f->cosine[i] * lower - f->sine[i] * upper;
        }
    }
}

static void release(lr_active_factor *f, size_t place) {
    f->factored[f->active[place]] = false;
    drop_column(f, place);
    size_t later = f->count - place;
    memmove(f->active + place, f->active + place + 1, later * sizeof(size_t));
    memmove(f->wanted + place, f->wanted + place + 1, later * sizeof(double));
}

static void copy_column(const lr_lasso *s, lr_active_factor *f, size_t k) {
    size_t j = f->active[k];
    for (size_t i = 0; i <= k; i++) {
        LR_AT(f->R, i, k) = s->A[j][f->active[i]];
    }
    LR_AT(f->R, k, k) += s->l2 + DAMPING * s->curvature[j];
}

/* A few new columns get a border each, and many a fresh factorisation. */
static void update_factor(const lr_lasso *s, lr_active_factor *f) {
    for (size_t k = f->count; k-- > 0;) {
        if (s->w[f->active[k]] == 0.0) {
            release(f, k);
        }
    }
    size_t kept = f->l2 == s->l2 ? f->count : 0;
    f->l2 = s->l2;
    for (size_t j = 0; j < s->X.cols; j++) {
        if (s->w[j] != 0.0 && !f->factored[j]) {
            f->factored[j] = true;
            f->active[f->count++] = j;
        }
    }
    if (f->count > kept + kept / 8 + 8) {
        for (size_t k = 0; k < f->count; k++) {
            copy_column(s, f, k);
        }
        lr_matrix M = lr_block(f->R, 0, 0, f->count, f->count);
        kept = lr_cholesky(M, NULL) == LR_OK ? f->count : 0;
    }
    for (size_t k = kept; k < f->count; k++) {
        double *r = lr_column(f->R, k),
               least = DAMPING * s->curvature[f->active[k]];
        copy_column(s, f, k);
        lr_forward_substitute(lr_block(f->R, 0, 0, k, k), r);
        r[k] = sqrt(fmax(r[k] - lr_dot(r, r, k), least));
    }
}

/* A fraction t of a step leaves 1 - t of what each condition wanted. The result
 * is whether the step was whole. */
static bool take_step(lr_lasso *s, lr_active_factor *f) {
    lr_matrix R = lr_block(f->R, 0, 0, f->count, f->count);
    double *d = memcpy(f->step, f->wanted, f->count * sizeof(double));
    lr_forward_substitute(R, d);
    lr_back_substitute(R, d);
    size_t first;
    double t = lr_lasso_step_length(s, f->active, d, f->count, &first);
    for (size_t k = 0; k < f->count; k++) {
        s->w[f->active[k]] = k == first ? 0.0 : s->w[f->active[k]] + t * d[k];
        f->wanted[k] *= 1.0 - t;
    }
    if (first == f->count) {
        return true;
    }
    release(f, first);
    return f->count == 0;
}

static void solve_on_factor(lr_lasso *s, lr_active_factor *f) {
    for (size_t k = 0; k < f->count; k++) {
        size_t j = f->active[k];
        f->wanted[k] = s->c[j] - s->l2 * s->w[j] - copysign(s->l1, s->w[j]);
    }
    for (bool whole = f->count == 0; !whole;) {
        whole = take_step(s, f);
    }
    memcpy(s->c, f->c_at_zero, s->X.cols * sizeof *s->c);
    s->delicate = false;
    for (size_t k = 0; k < f->count; k++) {
        size_t j = f->active[k];
        lr_axpy(-s->w[j], s->A[j], s->c, s->X.cols);
        s->delicate |= pow(LR_AT(f->R, k, k), 2) < 1e-4 * s->curvature[j];
    }
}

void lr_lasso_update_active(lr_lasso *s, lr_active_factor *f) {
    bool entered = true;
    for (int round = 0; round < MOST_UPDATES && entered; round++) {
        update_factor(s, f);
        solve_on_factor(s, f);
        entered = false;
        for (size_t j = 0; j < s->X.cols; j++) {
            double a = s->curvature[j], to = lr_soft_threshold(s->c[j], s->l1);
            if (s->w[j] == 0.0 && fabs(to) > s->slack * sqrt(a)) {
                lr_lasso_move(s, j, to / (a + s->l2));
                entered = true;
            }
        }
    }
    f->l2 = s->delicate ? (double)NAN : f->l2; /* start afresh next time */
}
