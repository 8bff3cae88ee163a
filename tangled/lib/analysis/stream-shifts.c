/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1870422552. */
#include "../design/inputs.h"
#include "../design/shift.h"
#include "stream.h"
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* The shifts of `steps` are the distances to move. Each term is made of itself
 * and earlier ones, so we go backwards. */
static void transform_triangle(const lr_design *steps, lr_tsqr *d,
                               double *theta) {
    for (size_t t = steps->count; t-- > 0;) {
        memset(theta, 0, (steps->count + 1) * sizeof *theta);
        theta[t + 1] = 1.0;
        lr_unshift(steps, theta);
        for (size_t k = 1; k <= t; k++) {
            if (theta[k] != 0.0) {
                double length = lr_tsqr_spread(d, k - 1) + d->added[k - 1];
                d->added[t] += fabs(theta[k]) * length;
                lr_axpy(theta[k], lr_column(d->room, k),
                        lr_column(d->room, t + 1), k + 1);
            }
        }
        d->shift[t] += theta[0] + lr_dot(theta + 1, d->shift, t);
        d->anchor[t].value = NAN; /* no later row counts as the same */
    }
}

lr_status lr_move_shifts(lr_design *d, lr_tsqr *triangle, bool to_zero,
                         lr_error *err) {
    lr_design steps = *d;
    lr_arena work = {0};
    steps.inputs = lr_new_array(&work, steps.input_count, sizeof *steps.inputs);
    double *theta = lr_new_vector(&work, steps.count + 1);
    lr_status status = lr_arena_status(&work, err);
    bool moved = false;
    for (size_t j = 0; j < steps.input_count && status == LR_OK; j++) {
        lr_learned *in = &d->inputs[j];
        const lr_input_summary *s = in->summary;
        bool far = fabs(s->mean - in->shift) > 1.1 * sqrt(s->squares / s->rows);
        double to = far && in->hierarchical ? s->mean : in->shift;
        to = to_zero ? 0.0 : to;
        steps.inputs[j].shift = to - in->shift;
        moved |= to != in->shift;
        in->shift = to;
    }
    if (moved) {
        transform_triangle(&steps, triangle, theta);
    }
    lr_arena_free(&work);
    return status;
}
