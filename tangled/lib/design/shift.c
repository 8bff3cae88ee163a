/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 1272821527. */
#include "shift.h"
#include "../fit/problem.h"
#include <linreg/twofold.h>
#include <linreg/vector.h>
#include <math.h>
#include <stdlib.h>

void lr_shift_inputs(lr_design *d, lr_matrix F, double *rounding) {
    for (size_t j = 0; j < d->input_count; j++) {
        lr_learned *in = &d->inputs[j];
        if (!in->input.categorical) {
            double *x = lr_column(F, in->first_term);
            double error = lr_rounding_of(x, F.rows) * lr_norm(x, F.rows);
            in->shift = in->input.log ? log(in->median) : in->median;
            for (size_t i = 0; i < F.rows; i++) {
                x[i] -= in->shift;
            }
            double length = lr_norm(x, F.rows);
            rounding[in->first_term] = length > error ? error / length : 1.0;
        }
    }
    lr_inherit_rounding(d, rounding);
}

void lr_inherit_rounding(const lr_design *d, double *rounding) {
    for (size_t t = 0; t < d->count; t++) {
        const lr_term *term = &d->terms[t];
        for (size_t k = 0; k < term->degree && term->degree > 1; k++) {
            rounding[t] += rounding[d->inputs[term->factors[k]].first_term];
        }
    }
}

int lr_compare_terms(const void *first, const void *second) {
    const lr_term *a = first, *b = second;
    if (a->degree != b->degree) {
        return a->degree < b->degree ? -1 : 1;
    }
    for (size_t k = 0; k < a->degree; k++) {
        if (a->factors[k] != b->factors[k]) {
            return a->factors[k] < b->factors[k] ? -1 : 1;
        }
    }
    return 0;
}

/* Places are those in theta, where the constant is 0 and term t is t + 1. */
static size_t without_factor(const lr_design *d, size_t place, size_t input) {
    const lr_term *term = &d->terms[place - 1];
    size_t factors[LR_MOST_DEGREE];
    lr_term lower = {NULL, 0, factors};
    for (size_t k = 0; k < term->degree; k++) {
        if (term->factors[k] != input || lower.degree < k) {
            factors[lower.degree++] = term->factors[k];
        }
    }
    const lr_term *found =
        bsearch(&lower, d->terms, d->count, sizeof lower, lr_compare_terms);
    return found != NULL ? (size_t)(found - d->terms) + 1 : 0;
}

void lr_unshift(const lr_design *d, double *theta) {
    for (size_t input = 0; input < d->input_count; input++) {
        for (size_t t = 0; t < d->count && d->inputs[input].shift != 0.0; t++) {
            double share = theta[t + 1];
            size_t k = lr_power_of(&d->terms[t], input), lower = t + 1;
            for (size_t j = 1; j <= k; j++) {
                share *= -d->inputs[input].shift * (double)(k - j + 1) / (double)j;
                lower = without_factor(d, lower, input);
                theta[lower] += share;
            }
        }
    }
}

void lr_unshift_dd(const lr_design *d, double *high, double *low) {
    for (size_t input = 0; input < d->input_count; input++) {
        lr_dd back = {-d->inputs[input].shift, 0.0};
        for (size_t t = 0; t < d->count && back.high != 0.0; t++) {
            lr_dd share = {high[t + 1], low[t + 1]};
            size_t k = lr_power_of(&d->terms[t], input), lower = t + 1;
            double binomial = 1.0;
            for (size_t j = 1; j <= k; j++) {
                binomial = binomial * (double)(k - j + 1) / (double)j;
                share = lr_dd_multiply(share, back);
                lower = without_factor(d, lower, input);
                lr_dd sum =
                    lr_dd_add(lr_dd_multiply(share, (lr_dd){binomial, 0.0}),
                              (lr_dd){high[lower], low[lower]});
                high[lower] = sum.high;
                low[lower] = sum.low;
            }
        }
    }
}
