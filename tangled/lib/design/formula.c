/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 2129016867. */
#include "inputs.h"

double lr_count_monomials(size_t n, size_t degree, bool no_powers) {
    double total = 0.0, of_degree = 1.0;
    for (size_t k = 1; k <= degree && of_degree > 0.0; k++) {
        double change = (double)(k - 1) * (no_powers ? -1.0 : 1.0);
        of_degree = of_degree * ((double)n + change) / (double)k;
        total += of_degree;
    }
    return total;
}

lr_status lr_check_size(double terms, lr_error *err) {
    if (terms <= LR_MOST_TERMS) {
        return LR_OK;
    }
    return LR_FAIL(err, LR_INVALID,
                   "the model would have %.15g terms, and the limit is %d; use "
                   "fewer features, levels, powers or products",
                   terms, LR_MOST_TERMS);
}

const char *lr_smaller_products(const lr_design *d) {
    const lr_design_column *c = &d->terms[d->count - 1];
    return lr_power_of(c, c->factors[0].input) > 1
               ? "a lower degree or fewer features"
               : "fewer interactions or levels";
}

static lr_status multiply_term(lr_term parent, size_t input, lr_term *child,
                               lr_arena *arena, lr_error *err) {
    size_t *factors = lr_new_array(arena, parent.degree + 1, sizeof *factors);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t k = 0; k <= parent.degree; k++) {
        factors[k] = k < parent.degree ? parent.factors[k] : input;
    }
    *child = (lr_term){parent.degree + 1, factors};
    return LR_OK;
}

lr_status lr_expand_recipe(const char *response, lr_recipe r, lr_formula *f,
                           lr_arena *arena, lr_error *err) {
    if (r.degree > LR_MOST_DEGREE) {
        return LR_FAIL(err, LR_INVALID, "the limit on the degree is %d",
                       LR_MOST_DEGREE);
    }
    size_t categories = 0;
    for (size_t j = 0; j < r.count; j++) {
        categories += r.inputs[j].categorical ? 1 : 0;
    }
    double count = lr_count_monomials(r.count - categories,
                                      r.degree > 0 ? r.degree : 1, r.no_powers);
    LR_TRY(lr_check_size(count + (double)categories, err));
    lr_term *terms =
        lr_new_array(arena, (size_t)count + categories, sizeof *terms);
    LR_TRY(lr_arena_status(arena, err));
    *f = (lr_formula){response, r.inputs, terms, r.count, r.count,
                      .fill = r.fill, .every_level = r.every_level,
                      .weights = r.weights};
    for (size_t j = 0; j < r.count; j++) {
        LR_TRY(multiply_term((lr_term){0}, j, &terms[j], arena, err));
    }
    for (size_t t = 0; t < f->term_count; t++) {
        lr_term parent = terms[t];
        size_t last = parent.factors[parent.degree - 1];
        if (parent.degree >= r.degree || r.inputs[last].categorical) {
            continue;
        }
        for (size_t j = last + (r.no_powers ? 1 : 0); j < r.count; j++) {
            if (!r.inputs[j].categorical) {
                LR_TRY(
                    multiply_term(parent, j, &terms[f->term_count++], arena, err));
            }
        }
    }
    return LR_OK;
}
