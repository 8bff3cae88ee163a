/* Tangled from chapters/10-categories.nw; edit that file. Checksum 4153644926. */
#include "inputs.h"

static size_t power_in_term(lr_term term, size_t input) {
    size_t power = 0;
    for (size_t k = 0; k < term.degree; k++) {
        power += term.factors[k] == input ? 1 : 0;
    }
    return power;
}

/* Whether term t, without this input, lies within an earlier term. */
static bool has_margin(const lr_formula *f, size_t t, size_t input) {
    lr_term term = f->terms[t];
    bool found = term.degree == 1;
    for (size_t u = 0; u < f->term_count && !found; u++) {
        lr_term other = f->terms[u];
        found = other.degree < term.degree + (u < t ? 1 : 0);
        for (size_t k = 0; k < term.degree && found; k++) {
            size_t j = term.factors[k];
            found =
                j == input || power_in_term(other, j) == power_in_term(term, j);
        }
    }
    return found;
}

/* Gives the term's first column, and returns how many it has. */
static double code_term(const lr_design *d, const lr_formula *f, size_t t,
                        bool *has_constant, lr_factor *first) {
    lr_term term = f->terms[t];
    for (size_t k = 0; k < term.degree; k++) {
        size_t place = k; /* insertion sort */
        for (; place > 0 && first[place - 1].input > term.factors[k]; place--) {
            first[place] = first[place - 1];
        }
        first[place] = (lr_factor){term.factors[k], 0};
    }
    double count = 1.0;
    for (size_t k = 0; k < term.degree; k++) {
        const lr_learned *in = &d->inputs[first[k].input];
        if (in->input.categorical) {
            bool margin = has_margin(f, t, first[k].input);
            bool all =
                f->every_level || in->input.no_baseline || !*has_constant;
            first[k].level = margin && !all ? 1 : 0;
            *has_constant |= margin;
            count *= (double)(in->level_count - first[k].level);
        }
    }
    return count;
}

/* The first category's level changes fastest. */
static void list_combinations(lr_design *d, lr_design_column c, size_t count,
                              lr_arena *arena) {
    for (size_t n = 0; n < count && !arena->failed; n++) {
        lr_design_column *next = &d->terms[d->count++];
        *next = c;
        next->factors = lr_new_array(arena, c.degree, sizeof *c.factors);
        for (size_t k = 0, rest = n; k < c.degree && !arena->failed; k++) {
            size_t levels = d->inputs[c.factors[k].input].level_count;
            size_t choices = levels > 0 ? levels - c.factors[k].level : 1;
            next->factors[k] = c.factors[k];
            next->factors[k].level += rest % choices;
            rest /= choices;
        }
    }
}

/* Counts the columns, and lists them too if there is room. */
static double code_terms(lr_design *d, const lr_formula *f, lr_arena *arena) {
    double total = 0.0;
    bool has_constant = !f->no_intercept;
    lr_factor first[LR_MOST_DEGREE] = {{0}};
    for (size_t degree = 1; degree <= d->degree; degree++) {
        for (size_t t = 0; t < f->term_count; t++) {
            if (f->terms[t].degree == degree) {
                double count = code_term(d, f, t, &has_constant, first);
                lr_design_column c = {NULL, t, degree, first, NULL};
                list_combinations(d, c, d->terms ? (size_t)count : 0, arena);
                total += count;
            }
        }
    }
    return total;
}

lr_status lr_list_columns(lr_design *d, const lr_formula *f, lr_arena *arena,
                          lr_error *err) {
    double count = code_terms(d, f, arena);
    LR_TRY(lr_check_size(count, err));
    d->terms = lr_new_array(arena, (size_t)count, sizeof *d->terms);
    code_terms(d, f, arena);
    LR_TRY(lr_arena_status(arena, err));
    return lr_link_columns(d, arena, err);
}
