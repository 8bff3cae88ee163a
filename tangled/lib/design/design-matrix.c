/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 4105539231. */
#include "inputs.h"
#include <math.h>
#include <stdlib.h>

static lr_status refuse_logarithm(lr_rows rows, size_t i,
                                  const lr_table_column *column,
                                  lr_error *err) {
    char place[LR_LEVEL_BYTES];
    return LR_FAIL(err, LR_INVALID,
                   "%s, column %.60s: a logarithm needs a value above zero",
                   lr_place_of(rows, i, place), column->name);
}

static void replay_levels(const lr_design *d, const lr_learned *in,
                          lr_rows rows, const lr_table_column *column,
                          lr_matrix F) {
    size_t baseline = lr_baselines(d, in), index;
    for (size_t i = 0; i < rows.count; i++) {
        bool known = lr_find_level(d, in, column, lr_row(rows, i), &index);
        for (size_t k = baseline; k < in->level_count; k++) {
            double on = k == index ? 1.0 : 0.0;
            LR_AT(F, i, in->first_term + k - baseline) = known ? on : NAN;
        }
    }
}

void lr_blank_unknown_levels(const lr_design *d, lr_rows rows, double *y_hat) {
    for (size_t j = 0, index; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *c = lr_column_of(rows.table, in->input);
        for (size_t i = 0; i < rows.count && in->level_count == 1; i++) {
            if (!lr_find_level(d, in, c, lr_row(rows, i), &index)) {
                y_hat[i] = NAN;
            }
        }
    }
}

lr_status lr_design_matrix(const lr_design *d, lr_rows rows, lr_matrix F,
                           lr_error *err) {
    LR_TRY(lr_check_matrix(F, err));
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *column;
        LR_TRY(lr_column_for(rows.table, in->input, &column, err));
        if (in->input.categorical) {
            replay_levels(d, in, rows, column, F);
        } else {
            for (size_t i = 0; i < rows.count; i++) {
                double x = column->values[lr_row(rows, i)];
                x = isnan(x) && d->fill ? in->median : x;
                if (in->input.log && x <= 0.0) {
                    return refuse_logarithm(rows, i, column, err);
                }
                LR_AT(F, i, in->first_term) = (in->input.log ? log(x) : x) - in->shift;
            }
        }
    }
    for (size_t t = 0; t < d->count; t++) {
        const lr_term *term = &d->terms[t];
        if (term->degree > 1) {
            for (size_t i = 0; i < F.rows; i++) {
                double product = 1.0;
                for (size_t k = 0; k < term->degree; k++) {
                    product *= LR_AT(F, i, d->inputs[term->factors[k]].first_term);
                }
                LR_AT(F, i, t) = product;
            }
        }
    }
    return LR_OK;
}
