/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 4014737176. */
#include "inputs.h"
#include <linreg/twofold.h>

void lr_design_matrix_low(const lr_design *d, lr_rows rows, lr_matrix F,
                          lr_matrix low) {
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        const double *values = lr_column_of(rows.table, in->input)->values;
        for (size_t i = 0; i < rows.count && !in->input.categorical; i++) {
            double x = values[lr_row(rows, i)];
            x = isnan(x) ? in->median : x;
            x = in->input.log ? log(x) : x;
            LR_AT(low, i, in->first_term) = lr_two_sum(x, -in->shift).low;
        }
    }
    for (size_t t = 0; t < d->count; t++) {
        const lr_term *term = &d->terms[t];
        for (size_t i = 0; i < rows.count && term->degree > 1; i++) {
            lr_dd product = {1.0, 0.0};
            for (size_t k = 0; k < term->degree; k++) {
                size_t f = d->inputs[term->factors[k]].first_term;
                product =
                    lr_dd_multiply(product, (lr_dd){LR_AT(F, i, f), LR_AT(low, i, f)});
            }
            LR_AT(low, i, t) = (product.high - LR_AT(F, i, t)) + product.low;
        }
    }
}
