/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 1948686737. */
#ifndef LINREG_FORMULA_H
#define LINREG_FORMULA_H
#include <linreg/arena.h>
LR_BEGIN_DECLS

#define LR_MOST_TERMS 20000
#define LR_MOST_DEGREE 100

/* The one description of a model. A column may be several inputs, as when it is
 * used both with and without a logarithm. */
typedef struct {
    const char *name; /* of a column */
    bool log, categorical;
    bool no_baseline; /* every level of this category gets a dummy variable */
    size_t place;     /* a guess at its column's number, to save time */
} lr_input;

typedef struct {
    size_t degree;
    const size_t *factors; /* places among the inputs; a repeat is a power */
} lr_term;

typedef struct {
    const char *response;
    const lr_input *inputs;
    const lr_term *terms;
    size_t input_count, term_count;
    bool no_intercept;
    bool fill;           /* fill missing numbers with the median */
    bool every_level;    /* no baselines; an unseen level is all zeros */
    const char *weights; /* the column that holds them, or NULL */
} lr_formula;

/* Shorthand for a formula of the inputs, and then their monomials. */
typedef struct {
    const lr_input *inputs;
    size_t count;
    size_t degree;  /* of the monomials of numeric inputs; 0 means 1 */
    bool no_powers; /* only products of different inputs */
    bool fill, every_level;
    const char *weights;
} lr_recipe;

/* The terms live in the arena, and the rest refers to the recipe's. */
lr_status lr_expand_recipe(const char *response, lr_recipe recipe,
                           lr_formula *formula, lr_arena *arena, lr_error *err);

/* The monomials of n inputs with degrees from 1 to `degree`. */
double lr_count_monomials(size_t n, size_t degree, bool no_powers);

LR_END_DECLS
#endif
