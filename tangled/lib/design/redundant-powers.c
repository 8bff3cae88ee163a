/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 40011968. */
#include "../linalg/rounding.h"
#include "inputs.h"
#include <math.h>

static size_t place_of_value(const lr_input_summary *s, double x) {
    size_t k = 0;
    while (k < s->count && s->value[k] != x) {
        k++;
    }
    return k;
}

static void summarise_value(lr_input_summary *s, double x, size_t degree) {
    if (s->count < degree + 2) {
        size_t k = place_of_value(s, x);
        s->count += k == s->count ? 1 : 0;
        s->value[k] = x;
        s->tally[k]++;
    }
    double deviation = x - s->mean;
    s->mean += deviation / ++s->rows;
    s->squares += deviation * deviation * (1.0 - 1.0 / s->rows);
    s->epsilon = s->epsilon > 0.0 ? s->epsilon : lr_rounding_of(&x, 1);
}

#define SUMMARY_BLOCK 256

/* Evaluates the block that starts at `first`, and returns its length. */
static size_t values_from(const lr_design *d, const lr_learned *in,
                          lr_rows rows, size_t first, double *x) {
    size_t list[SUMMARY_BLOCK], count = 0;
    for (; count < SUMMARY_BLOCK && first + count < rows.count; count++) {
        list[count] = lr_row(rows, first + count);
    }
    lr_evaluate_input(d, in, lr_column_of(rows.table, in->input),
                      (lr_rows){rows.table, list, count}, x, NULL);
    return count;
}

/* Widens the range to hold n values, two at a time. A NaN changes nothing. */
static void widen_range(lr_learned *in, const double *x, size_t n) {
    double low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < n; i += 2) {
        double a = x[i], b = x[i + 1 < n ? i + 1 : i];
        low[0] = a < low[0] ? a : low[0];
        low[1] = b < low[1] ? b : low[1];
        high[0] = a > high[0] ? a : high[0];
        high[1] = b > high[1] ? b : high[1];
    }
    if (low[0] <= high[0] || low[1] <= high[1]) {
        in->low = fmin(in->low, fmin(low[0], low[1]));
        in->high = fmax(in->high, fmax(high[0], high[1]));
    }
}

void lr_summarise_inputs(lr_design *d, lr_rows rows) {
    double room[SUMMARY_BLOCK];
    bool whole = true; /* the rows are the table's first, in order */
    for (size_t i = 0; i < rows.count && whole; i++) {
        whole = lr_row(rows, i) == i;
    }
    for (lr_learned *in = d->inputs; in < d->inputs + d->input_count; in++) {
        const lr_table_column *c = lr_column_of(rows.table, in->input);
        bool numeric = in->input.kind < LR_POWERS && !in->input.categorical;
        bool as_read = whole && c != NULL && !d->fill && !in->input.log;
        for (size_t at = 0, n; at < rows.count && numeric; at += n) {
            const double *x = as_read ? c->values : room;
            n = as_read ? rows.count : values_from(d, in, rows, at, room);
            widen_range(in, x, n);
            for (size_t i = 0; i < n && in->summary != NULL; i++) {
                summarise_value(in->summary, x[i], d->degree);
            }
        }
    }
}

/* With no intercept, a category's dummy variables add up to a column of ones.
 */
static bool spans_a_constant(const lr_design *d) {
    bool spans = !d->no_intercept;
    for (size_t t = 0; t < d->count && d->terms[t].degree == 1; t++) {
        spans |= d->inputs[d->terms[t].factors[0].input].input.categorical;
    }
    return spans;
}

lr_status lr_drop_redundant_powers(lr_design *d, size_t *kept, lr_arena *arena,
                                   lr_error *err) {
    bool constant = spans_a_constant(d);
    for (lr_learned *in = d->inputs; in < d->inputs + d->input_count; in++) {
        const lr_input_summary *s = in->summary;
        if (s != NULL && in->hierarchical) {
            bool zero = place_of_value(s, 0.0) < s->count;
            in->redundant_power = s->count + (constant || zero ? 0 : 1);
            in->far_from_zero =
                s->count > 1 && fabs(s->mean) > 20 * sqrt(s->squares / s->rows);
        }
    }
    size_t count = 0,
           *highest = lr_new_array(arena, d->input_count, sizeof *highest);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t t = 0; t < d->count; t++) {
        lr_design_column c = d->terms[t];
        bool redundant = false;
        for (size_t k = 0; k < c.degree && c.degree > 1; k++) {
            size_t j = c.factors[k].input, limit = d->inputs[j].redundant_power;
            highest[j] = lr_power_of(&c, j) > highest[j] ? lr_power_of(&c, j)
                                                         : highest[j];
            redundant |= limit > 0 && lr_power_of(&c, j) >= limit;
        }
        if (kept != NULL) {
            kept[count] = t;
        }
        d->terms[count] = c;
        count += redundant ? 0 : 1;
    }
    for (size_t j = 0; j < d->input_count; j++) {
        size_t *power = &d->inputs[j].redundant_power;
        *power = *power <= highest[j] ? *power : 0;
        d->inputs[j].far_from_zero &= highest[j] > 0;
    }
    bool dropped = count < d->count;
    d->count = count;
    return dropped ? lr_link_columns(d, arena, err) : LR_OK;
}

bool *lr_find_rows_that_add_powers(const lr_design *d, lr_rows rows,
                                   lr_arena *work) {
    bool *marks = lr_new_array(work, rows.count, sizeof *marks);
    for (const lr_learned *in = d->inputs; in < d->inputs + d->input_count;
         in++) {
        const lr_input_summary *s = in->summary;
        double x[SUMMARY_BLOCK];
        bool few = marks != NULL && s != NULL && s->count < d->degree + 2;
        for (size_t at = 0, n; at < rows.count && few; at += n) {
            n = values_from(d, in, rows, at, x);
            for (size_t i = 0; i < n; i++) {
                marks[at + i] |= s->tally[place_of_value(s, x[i])] == 1;
            }
        }
    }
    return marks;
}
