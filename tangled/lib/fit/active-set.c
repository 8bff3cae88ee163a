/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 625480731. */
#include "coordinate-descent.h"
#include <linreg/kernels.h>
#include <math.h>

static size_t list_active(const lr_lasso *s, size_t *active) {
    size_t count = 0;
    for (size_t j = 0; j < s->X.cols; j++) {
        if (s->w[j] != 0.0) {
            active[count++] = j;
        }
    }
    return count;
}

double lr_lasso_step_length(const lr_lasso *s, const size_t *active,
                            const double *d, size_t count, size_t *first) {
    double fraction = 1.0;
    *first = count; /* the first slope to reach zero, if any does */
    for (size_t k = 0; k < count && s->l1 > 0.0; k++) {
        double w = s->w[active[k]];
        if ((w > 0.0) != (w + fraction * d[k] > 0.0)) {
            fraction = -w / d[k];
            *first = k;
        }
    }
    return fraction;
}

/* Returns whether the whole step was taken. */
static bool step(lr_lasso *s, const size_t *active, const double *d,
                 size_t count) {
    size_t first;
    double fraction = lr_lasso_step_length(s, active, d, count, &first);
    for (size_t k = 0; k < count; k++) {
        double to = s->w[active[k]] + fraction * d[k];
        lr_lasso_move(s, active[k], k == first ? 0.0 : to);
    }
    return first == count;
}

static lr_status solve_active(lr_lasso *s, lr_arena *work, lr_error *err) {
    size_t *active = lr_new_array(work, s->X.cols, sizeof *active);
    LR_TRY(lr_arena_status(work, err));
    size_t count = list_active(s, active);
    lr_matrix room = lr_new_matrix(work, count, count);
    double *d = lr_new_vector(work, count), damping = 1e-13;
    LR_TRY(lr_arena_status(work, err));
    while (count > 0 && damping < 1.0) {
        lr_matrix M = lr_block(room, 0, 0, count, count);
        for (size_t k = 0; k < count; k++) {
            size_t j = active[k];
            for (size_t i = 0; i <= k; i++) {
                LR_AT(M, i, k) = s->A[j][active[i]];
            }
            LR_AT(M, k, k) += s->l2 + damping * s->curvature[j];
            d[k] = s->c[j] - s->l2 * s->w[j] - copysign(s->l1, s->w[j]);
        }
        if (lr_cholesky(M, NULL) != LR_OK) {
            damping *= 100.0;
            continue;
        }
        s->delicate = false;
        for (size_t k = 0; k < count; k++) {
            double pivot = LR_AT(M, k, k) * LR_AT(M, k, k);
            s->delicate |= pivot < 1e-4 * s->curvature[active[k]];
        }
        lr_forward_substitute(M, d);
        lr_back_substitute(M, d);
        count = step(s, active, d, count) ? 0 : list_active(s, active);
    }
    return LR_OK;
}

lr_status lr_lasso_solve_active(lr_lasso *s, lr_error *err) {
    lr_arena work = {0};
    lr_status status = solve_active(s, &work, err);
    lr_arena_free(&work);
    return status;
}
