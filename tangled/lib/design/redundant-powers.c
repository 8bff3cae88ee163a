/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 102897917. */
#include "inputs.h"
#include <math.h>

static size_t place_of(const lr_input_summary *seen, double x) {
    size_t k = 0;
    while (k < seen->count && seen->value[k] != x) {
        k++;
    }
    return k;
}

void lr_summarise_input(const lr_design *d, const lr_learned *in, lr_rows rows,
                        lr_input_summary *seen) {
    const double *values = lr_column_of(rows.table, in->input)->values;
    size_t m = in->input.categorical ? 0 : rows.count;
    for (size_t i = 0; i < m; i++) {
        double x = values[lr_row(rows, i)];
        x = isnan(x) && d->fill ? in->median : x;
        if (seen->count < d->degree + 2) {
            size_t k = place_of(seen, x);
            seen->count += k == seen->count ? 1 : 0;
            seen->value[k] = x;
            seen->tally[k]++;
        }
        double deviation = (in->input.log ? log(x) : x) - seen->mean;
        seen->mean += deviation / ++seen->rows;
        seen->squares += deviation * deviation * (1.0 - 1.0 / seen->rows);
    }
}

/* A category that has every level's indicator makes up a column of ones. */
static bool spans_a_constant(const lr_design *d) {
    bool spans = false;
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        spans |= in->input.categorical && lr_baselines(d, in) == 0;
    }
    return spans;
}

void lr_take_summary(lr_design *d, size_t j, const lr_input_summary *seen,
                     bool no_intercept) {
    lr_learned *in = &d->inputs[j];
    size_t power = seen->count;
    if (power > 0 && power <= d->degree && no_intercept) {
        bool zero = place_of(seen, in->input.log ? 1.0 : 0.0) < seen->count;
        power += zero || spans_a_constant(d) ? 0 : 1;
    }
    in->redundant_power = power <= d->degree ? power : 0;
    in->far_from_zero =
        seen->count > 1 &&
        fabs(seen->mean) > 20 * sqrt(seen->squares / seen->rows);
}

bool *lr_find_rows_that_add_powers(const lr_design *d, lr_rows rows,
                                   lr_arena *work) {
    bool *marks = lr_new_array(work, rows.count, sizeof *marks);
    for (size_t j = 0; j < d->input_count && d->degree > 1 && marks; j++) {
        const lr_learned *in = &d->inputs[j];
        const double *values = lr_column_of(rows.table, in->input)->values;
        lr_input_summary seen = {0};
        lr_summarise_input(d, in, rows, &seen);
        bool few = seen.count > 0 && seen.count < d->degree + 2;
        for (size_t i = 0; i < rows.count && few; i++) {
            size_t k = place_of(&seen, values[lr_row(rows, i)]);
            marks[i] |= seen.tally[k] == 1;
        }
    }
    return marks;
}
