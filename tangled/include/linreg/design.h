/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 1651754026. */
#ifndef LINREG_DESIGN_H
#define LINREG_DESIGN_H
#include <linreg/frame.h>
#include <linreg/matrix.h>
LR_BEGIN_DECLS

#define LR_MOST_TERMS 20000
#define LR_MOST_LEVELS 5000
#define LR_MOST_DEGREE 100

typedef struct {
    const char *name;
    bool log, categorical;
    bool no_baseline; /* for the one category that stands in for an intercept */
    size_t place;     /* a guess at its column's number, to save time */
} lr_input;

typedef struct {
    const lr_input *inputs;
    size_t count;
    size_t degree;    /* of the monomials of numeric inputs; 0 means 1 */
    bool no_powers;   /* only products of different inputs */
    bool fill;        /* fill numeric gaps with the median */
    bool every_level; /* no baseline; an unseen level is all zeros */

    const char *weights; /* the column that holds them, or NULL */
    bool no_intercept;   /* a fit sets this from its own options */
} lr_recipe;

typedef struct {
    lr_input input;
    double median;       /* fills the gaps; learned only if it is needed */
    double shift;        /* is subtracted before multiplying; usually 0 */
    const char **levels; /* in byte order */
    size_t level_count;
    struct lr_code *codes; /* the levels that are numbers, in their order */
    size_t code_count;
    size_t redundant_power; /* the first that is left out, or 0 if none is */
    bool far_from_zero;     /* by more than 20 standard deviations */
    size_t first_term;
    bool dates; /* its numbers were written as dates */
} lr_learned;

typedef struct {
    const char *name;
    size_t degree, *factors; /* which inputs are multiplied, in order */
} lr_term;

/* Terms of degree 1 come first, in the order of their inputs. */
typedef struct {
    lr_learned *inputs;
    lr_term *terms;
    size_t input_count, count, degree;
    bool no_powers, fill, every_level;
} lr_design;

/* How many of a category's levels have no indicator: 1 or 0. */
static inline size_t lr_baselines(const lr_design *d, const lr_learned *in) {
    return d->every_level || in->input.no_baseline ? 0 : 1;
}

/* How many of a term's factors are this input. */
size_t lr_power_of(const lr_term *term, size_t input);

/* The monomials of n inputs with degrees from 1 to `degree`. */
double lr_count_monomials(size_t n, size_t degree, bool no_powers);

/* The design lives in the arena, and keeps nothing of the table or recipe. */
lr_status lr_learn_design(lr_rows training, lr_recipe recipe, lr_design *d,
                          lr_arena *arena, lr_error *err);

/* Fills F, which has a row for each row and a column for each term. A gap that
 * is not filled, or a level that is not known, gives NaN in its terms. */
lr_status lr_design_matrix(const lr_design *d, lr_rows rows, lr_matrix F,
                           lr_error *err);

LR_END_DECLS
#endif
