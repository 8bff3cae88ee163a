/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1317112777. */
#include "stream-powers.h"
#include "shift.h"
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

lr_status lr_start_powers(lr_stream_powers *p, lr_design *design,
                          lr_tsqr *digest, lr_arena *arena, lr_error *err) {
    size_t n = design->input_count;
    *p = (lr_stream_powers){design, digest, .epsilon = lr_new_vector(arena, n)};
    p->seen = lr_new_array(arena, n, sizeof *p->seen);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < n; j++) {
        design->inputs[j].redundant_power = 0;
    }
    return lr_list_terms(design, arena, err);
}

void lr_watch_powers(lr_stream_powers *p, lr_rows rows) {
    for (size_t j = 0; j < p->design->input_count; j++) {
        const lr_learned *in = &p->design->inputs[j];
        const double *values = lr_column_of(rows.table, in->input)->values;
        lr_summarise_input(p->design, in, rows, &p->seen[j]);
        for (size_t i = 0; i < rows.count && p->epsilon[j] == 0.0; i++) {
            double x = values[lr_row(rows, i)];
            x = in->input.log ? log(x) : x;
            p->epsilon[j] = lr_rounding_of(&x, 1);
        }
    }
}

/* The shifts of `steps` are the distances to move. Each term is made of itself
 * and earlier ones, so we go backwards. */
static void transform(const lr_design *steps, lr_tsqr *d, double *theta) {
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

lr_status lr_move_powers(lr_stream_powers *p, bool to_zero, lr_error *err) {
    lr_tsqr *d = p->digest;
    lr_design steps = *p->design;
    lr_arena work = {0};
    steps.inputs = lr_new_array(&work, steps.input_count, sizeof *steps.inputs);
    double *theta = lr_new_vector(&work, steps.count + 1);
    lr_status status = lr_arena_status(&work, err);
    bool moved = false;
    for (size_t j = 0; j < steps.input_count && status == LR_OK; j++) {
        double *shift = &p->design->inputs[j].shift;
        double mean = d->shift[j] + lr_tsqr_mean(d, j);
        bool far = fabs(mean) * sqrt(d->weight) > 1.1 * lr_tsqr_spread(d, j);
        double to = to_zero ? 0.0 : *shift + (far ? mean : 0.0);
        steps.inputs[j].shift = to - *shift;
        moved |= to != *shift;
        *shift = to;
    }
    if (moved) {
        transform(&steps, d, theta);
    }
    lr_arena_free(&work);
    return status;
}

lr_status lr_drop_redundant_powers(lr_stream_powers *p, bool no_intercept,
                                   lr_arena *arena, lr_error *err) {
    lr_design *d = p->design;
    const lr_term *old = d->terms;
    for (size_t j = 0; j < d->input_count; j++) {
        lr_take_summary(d, j, &p->seen[j], no_intercept);
    }
    LR_TRY(lr_list_terms(d, arena, err));
    size_t *list = lr_new_array(arena, d->count, sizeof *list);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t t = 0, from = 0; t < d->count; from++) {
        list[t] = from;
        t += lr_compare_terms(&old[from], &d->terms[t]) == 0 ? 1 : 0;
    }
    return lr_tsqr_keep_columns(p->digest, list, d->count, err);
}

void lr_rounding_of_powers(const lr_stream_powers *p, double *rounding) {
    const lr_tsqr *d = p->digest;
    double root = sqrt(d->weight);
    for (size_t j = 0; j < p->design->input_count; j++) {
        double mean = d->shift[j] + lr_tsqr_mean(d, j);
        double spread = lr_tsqr_spread(d, j);
        double length = hypot(spread, mean * root);
        double offset = (mean + p->design->inputs[j].shift) * root;
        double error = p->epsilon[j] * hypot(spread, offset) *
                       lr_exposed_share(d->anchor[j], spread, offset);
        rounding[j] = length > error ? error / length : 1.0;
    }
    lr_inherit_rounding(p->design, rounding);
}
