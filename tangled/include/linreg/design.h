/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 111626120. */
#ifndef LINREG_DESIGN_H
#define LINREG_DESIGN_H
#include <linreg/formula.h>
#include <linreg/spline.h>
LR_BEGIN_DECLS

#define LR_MOST_LEVELS 5000

/* A category of so many levels is absorbed, if it can be. A design that keeps
 * such a category's dummy variables, or has products, is limited in m p min(m,
 * p); and in m p, for what needs the whole matrix. */
#define LR_FEWEST_ABSORBED 50
#define LR_MOST_EFFORT 1e12
#define LR_MOST_CELLS 2.5e8

typedef struct {
    lr_input input;
    double median;       /* fills missing values; learned only if needed */
    double shift;        /* is subtracted before multiplying; usually 0 */
    const char **levels; /* in byte order */
    size_t level_count;

    struct lr_code *codes; /* the levels that are numbers, in their order */
    size_t code_count;
    size_t *slots, slot_count; /* a hash table of each level's place, plus 1 */

    size_t *order;    /* in which the levels are coded; NULL for byte order */
    bool dates;       /* its numbers were written as dates */
    double low, high; /* of a model's number, after any logarithm; or NaN */
    lr_spline spline;

    /* The rest is for a numeric input of a design that has products. */
    struct lr_input_summary *summary;
    bool hierarchical;      /* each of its columns is there without it too */
    size_t redundant_power; /* the first that is left out, or 0 if none is */
    bool far_from_zero;     /* by more than 20 standard deviations */
} lr_learned;

typedef struct {
    size_t input,
        level; /* or a spline's column, from 0; for a number it is 0 */
} lr_factor;

typedef struct {
    const char *name;
    size_t term; /* the formula's, which has several columns if it has levels */
    size_t degree;
    lr_factor *factors;
    size_t *lower; /* for each factor, the place of the column without it */
    size_t listed; /* its place in R's order, which goes term by term */
} lr_design_column;

/* The columns of one input, which follow one another. */
typedef struct {
    size_t input, first, count;
} lr_span;

/* A formula, with all that the training rows add to it. */
typedef struct {
    lr_learned *inputs;
    lr_design_column *terms; /* the columns of the design matrix, by degree */
    size_t input_count, count;
    size_t degree; /* the highest that the formula has */
    bool no_intercept, fill, every_level;
    lr_span
        absorbed; /* in a model, the columns that are never made; often none */
} lr_design;

/* Categories are coded as R codes them. Powers that an input's few values make
 * redundant are left out. The design lives in the arena, and keeps nothing of
 * the table or the formula. */
lr_status lr_learn_design(lr_rows training, const lr_formula *formula,
                          lr_design *d, lr_arena *arena, lr_error *err);

/* Fills F, which has a row for each row and d->count columns. A value that is
 * missing and not filled, or a level that is not known, gives NaN. */
lr_status lr_design_matrix(const lr_design *d, lr_rows rows, lr_matrix F,
                           lr_error *err);

/* A copy of a numeric column's values in these rows; NULL if the name is. */
lr_status lr_gather(lr_rows rows, const char *name, double **values,
                    lr_arena *arena, lr_error *err);

/* The same for the response, which is NaN where something is missing. It fails
 * where the response is undefined, as the logarithm of 0 is. */
lr_status lr_gather_response(lr_rows rows, const lr_formula *formula,
                             double **values, lr_arena *arena, lr_error *err);

/* The rows whose weight is not 0. Fails if one is negative or not finite. With
 * a name of NULL, that is all of them. */
lr_status lr_weighted_rows(lr_rows rows, const char *weights, lr_rows *present,
                           lr_arena *arena, lr_error *err);

/* Numbers the distinct values of a column from 0, in their sorted order. With
 * no name, each row is a group. */
typedef struct {
    size_t count, *group; /* for each row */
} lr_groups;
lr_status lr_number_groups(lr_rows rows, lr_input by, lr_groups *groups,
                           lr_arena *arena, lr_error *err);

LR_END_DECLS
#endif
