/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3900184029. */
#include "inputs.h"
#include <stdlib.h>
#include <string.h>

double lr_count_monomials(size_t n, size_t degree, bool no_powers) {
    double total = 0.0, of_degree = 1.0;
    for (size_t k = 1; k <= degree && of_degree > 0.0; k++) {
        double change = (double)(k - 1) * (no_powers ? -1.0 : 1.0);
        of_degree = of_degree * ((double)n + change) / (double)k;
        total += of_degree;
    }
    return total;
}

static bool is_category(const lr_design *d, size_t input) {
    return d->inputs[input].input.categorical;
}

static bool may_multiply(const lr_design *d, size_t input, size_t power) {
    size_t redundant = d->inputs[input].redundant_power;
    return !is_category(d, input) && !(d->no_powers && power > 1) &&
           (redundant == 0 || power < redundant);
}

size_t lr_power_of(const lr_term *term, size_t input) {
    size_t power = 0;
    for (size_t k = 0; k < term->degree; k++) {
        power += term->factors[k] == input ? 1 : 0;
    }
    return power;
}

/* Its one term, or an indicator for each level after the baseline. */
static lr_status append_input(lr_design *d, size_t j, lr_arena *arena,
                              lr_error *err) {
    lr_learned *in = &d->inputs[j];
    const char *name = in->input.name;
    size_t *factor = lr_new_array(arena, 1, sizeof *factor);
    LR_TRY(lr_arena_status(arena, err));
    *factor = j;
    in->first_term = d->count;
    if (!is_category(d, j)) {
        name = in->input.log ? lr_new_text(arena, "log(%s)", name) : name;
        d->terms[d->count++] = (lr_term){name, 1, factor};
    }
    for (size_t k = lr_baselines(d, in); k < in->level_count; k++) {
        const char *both = lr_new_text(arena, "%s=%s", name, in->levels[k]);
        d->terms[d->count++] = (lr_term){both, 1, factor};
    }
    return lr_arena_status(arena, err);
}

static const char *name_of(const lr_design *d, lr_term term, lr_arena *arena) {
    const char *name = "";
    for (size_t k = 0, power = 1; k < term.degree && name != NULL; k += power) {
        power = 1;
        while (k + power < term.degree &&
               term.factors[k + power] == term.factors[k]) {
            power++;
        }
        const char *base = d->terms[d->inputs[term.factors[k]].first_term].name;
        const char *space = k > 0 ? " " : "";
        name = power > 1
                   ? lr_new_text(arena, "%s%s%s^%zu", name, space, base, power)
                   : lr_new_text(arena, "%s%s%s", name, space, base);
    }
    return name;
}

static lr_status append_product(lr_design *d, const lr_term *parent, size_t j,
                                lr_arena *arena, lr_error *err) {
    lr_term term = {.degree = parent->degree + 1};
    term.factors = lr_new_array(arena, term.degree, sizeof(size_t));
    LR_TRY(lr_arena_status(arena, err));
    memcpy(term.factors, parent->factors, parent->degree * sizeof(size_t));
    term.factors[parent->degree] = j;
    term.name = name_of(d, term, arena);
    d->terms[d->count++] = term;
    return lr_arena_status(arena, err);
}

/* ways[k] counts the monomials of degree k in the inputs whose powers are
 * limited. Each may be multiplied by a monomial in the others. */
double lr_count_terms(const lr_design *d) {
    double ways[LR_MOST_DEGREE + 1] = {1.0}, total = -1.0;
    size_t unlimited = 0;
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        if (in->level_count > 0) {
            total += (double)(in->level_count - lr_baselines(d, in));
        }
        total += in->redundant_power == 1 ? 1 : 0; /* a constant, alone */
        unlimited += !is_category(d, j) && in->redundant_power == 0 ? 1 : 0;
        for (size_t k = d->degree; k > 0 && in->redundant_power > 0; k--) {
            for (size_t p = 1; p <= k && may_multiply(d, j, p); p++) {
                ways[k] += ways[k - p];
            }
        }
    }
    for (size_t k = 0; k <= d->degree; k++) {
        size_t left = d->degree - k;
        total +=
            ways[k] * (1.0 + lr_count_monomials(unlimited, left, d->no_powers));
    }
    return total;
}

static lr_status refuse_size(double terms, lr_error *err) {
    if (terms <= LR_MOST_TERMS) {
        return LR_OK;
    }
    return LR_FAIL(err, LR_INVALID,
                   "the model would have %.15g terms, and the limit is %d; use "
                   "a lower degree, or fewer features or levels",
                   terms, LR_MOST_TERMS);
}

typedef struct {
    const char *name;
    size_t place;
} placed;

static int compare_names(const void *first, const void *second) {
    const placed *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : (a->place > b->place) - (a->place < b->place);
}

static lr_status tell_apart(lr_design *d, lr_arena *arena, lr_error *err) {
    placed *all = lr_new_array(arena, d->count + 1, sizeof *all);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j <= d->count; j++) {
        all[j] = (placed){j > 0 ? d->terms[j - 1].name : "(Intercept)", j};
    }
    qsort(all, d->count + 1, sizeof *all, compare_names);
    for (size_t k = 1; k <= d->count; k++) {
        if (strcmp(all[k - 1].name, all[k].name) == 0) {
            d->terms[all[k].place - 1].name =
                lr_new_text(arena, "%s #%zu", all[k].name, all[k].place);
        }
    }
    return lr_arena_status(arena, err);
}

lr_status lr_list_terms(lr_design *d, lr_arena *arena, lr_error *err) {
    double count = lr_count_terms(d);
    LR_TRY(refuse_size(count, err));
    d->terms = lr_new_array(arena, (size_t)count, sizeof *d->terms);
    d->count = 0;
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < d->input_count; j++) {
        LR_TRY(lr_index_levels(d->inputs + j, arena, err));
        LR_TRY(append_input(d, j, arena, err));
    }
    for (size_t t = 0; t < d->count; t++) {
        const lr_term *parent = &d->terms[t];
        size_t last = parent->factors[parent->degree - 1];
        if (parent->degree >= d->degree || !may_multiply(d, last, 1)) {
            continue;
        }
        for (size_t j = last; j < d->input_count; j++) {
            if (may_multiply(d, j, lr_power_of(parent, j) + 1)) {
                LR_TRY(append_product(d, parent, j, arena, err));
            }
        }
    }
    return tell_apart(d, arena, err);
}

lr_status lr_learn_design(lr_rows training, lr_recipe recipe, lr_design *d,
                          lr_arena *arena, lr_error *err) {
    if (recipe.degree > LR_MOST_DEGREE) {
        return LR_FAIL(err, LR_INVALID, "the limit on the degree is %d",
                       LR_MOST_DEGREE);
    }
    *d = (lr_design){.input_count = recipe.count, .fill = recipe.fill};
    d->degree = recipe.degree > 0 ? recipe.degree : 1;
    d->no_powers = recipe.no_powers;
    d->every_level = recipe.every_level;
    d->inputs = lr_new_array(arena, recipe.count, sizeof *d->inputs);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < recipe.count; j++) {
        lr_input input = recipe.inputs[j];
        input.place = j > 0 ? d->inputs[j - 1].input.place + 1 : 0;
        LR_TRY(
            lr_learn_input(training, recipe, input, d->inputs + j, arena, err));
    }
    for (size_t j = 0; j < recipe.count && d->degree > 1; j++) {
        lr_input_summary seen = {0};
        lr_summarise_input(d, d->inputs + j, training, &seen);
        lr_take_summary(d, j, &seen, recipe.no_intercept);
    }
    return lr_list_terms(d, arena, err);
}
