/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 4190914024. */
#ifndef LINREG_FORMULA_H
#define LINREG_FORMULA_H
#include <linreg/frame.h>
LR_BEGIN_DECLS

#define LR_MOST_TERMS 20000
#define LR_MOST_DEGREE 100 /* of a product, and the df of a spline */
#define LR_MOST_STEPS 200
#define LR_MOST_FORMULA_BYTES 10000
#define LR_MOST_NESTING 30

typedef enum {
    LR_COLUMN,
    LR_EXPRESSION, /* such as sqrt(x) or I(a / b) */
    LR_POWERS,     /* x^2, or poly(x, 3) */
    LR_SPLINE      /* ns(x, 4) */
} lr_input_kind;

/* An expression is a list of steps in postfix order, as in "a b /". */
typedef enum {
    LR_PUSH_NUMBER,
    LR_PUSH_INPUT, /* an earlier one, which is a numeric column as it stands */
    LR_ADD,
    LR_SUBTRACT,
    LR_MULTIPLY,
    LR_DIVIDE,
    LR_RAISE,
    LR_NEGATE,
    LR_LOG,
    LR_LOG2,
    LR_LOG10,
    LR_EXP,
    LR_SQRT,
    LR_ABS,
    LR_SIN,
    LR_COS
} lr_operation;

typedef struct {
    lr_operation operation;
    double number;
    size_t input;
} lr_step;

/* The one description of a model. A column may be several inputs, as when it is
 * used both with and without a logarithm. */
typedef struct {
    const char *name; /* of a column, or else the input as it is written */
    bool log, categorical;
    bool no_baseline; /* every level of this category gets a dummy variable */
    bool factor;      /* levels that are numbers go by value, and not by bytes */
    lr_input_kind kind;
    size_t place;         /* a guess at its column's number, to save time */
    const char *baseline; /* a level that goes first, if the rows have it */
    const lr_step *steps; /* of an expression */
    size_t step_count;
    size_t operand;    /* of powers or a spline: an earlier, numeric input */
    size_t df, lowest; /* how many columns those have, and the first power */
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

    /* A response such as log(y) is no column. It is the last of these inputs,
     * and `response` is only its name. */
    const lr_input *response_inputs;
    size_t response_input_count;

    bool dummies; /* make every dummy variable, and absorb no category */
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

/* Reads R's notation, as in "log(y) ~ a * b + ns(x, 3)". A column of text is a
 * category. The terms are in R's order, and each is one of R's, however many
 * columns it has. The formula lives in the arena, and refers to the table. */
lr_status lr_parse_formula(const char *text, const lr_table *table,
                           lr_formula *formula, lr_arena *arena, lr_error *err);

/* Finds the mistakes that need no table. It also lists the columns inside
 * factor(), with commas between, for a table's `keep_text`. */
lr_status lr_check_formula(const char *text, const char **factors,
                           lr_arena *arena, lr_error *err);

/* That list alone, with no parsing. */
lr_status lr_list_factors(const char *text, const char **factors,
                          lr_arena *arena, lr_error *err);

/* As in a formula: "a:b", "x^2" or "ns(x, 3)". Empty if the arena has failed.
 */
const char *lr_term_name(const lr_formula *f, size_t t, lr_arena *arena);

/* Whether term t is term u times other inputs, so that u is marginal to t. As
 * in R, a power of an input counts as another input. */
bool lr_term_contains(const lr_formula *f, size_t t, size_t u);

/* The formula with only the marked terms, and only the inputs that they need.
 */
lr_status lr_keep_terms(const lr_formula *f, const bool *keep,
                        lr_formula *smaller, lr_arena *arena, lr_error *err);

LR_END_DECLS
#endif
