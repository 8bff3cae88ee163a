/* Tangled from chapters/appendices/designs.nw; edit that file. Checksum 2307245398. */
#ifndef LINREG_DESIGN_INPUTS_H
#define LINREG_DESIGN_INPUTS_H
#include <linreg/design.h>

/* lr_find_column, but quick at or just after the input's guess. Both give NULL
 * for an input that is not a column. */
const lr_table_column *lr_column_of(const lr_table *table, lr_input input);

/* The input's column, which must be numeric unless the input is a category. */
lr_status lr_column_for(const lr_table *table, lr_input input,
                        const lr_table_column **column, lr_error *err);

/* "line 7" if the table came from a file, and otherwise "row 6". */
#define LR_LEVEL_BYTES 32
const char *lr_place_of(lr_rows rows, size_t i, char *buffer);

/* A row's level, or NULL if it is missing. A number is put in the buffer. */
const char *lr_level_of(const lr_table_column *column, size_t row,
                        char *buffer);

/* For qsort and bsearch, on an array of strings. */
int lr_compare_text(const void *a, const void *b);

/* The same for doubles, or for structures that begin with one. */
int lr_compare_numbers(const void *a, const void *b);

/* Sets the levels and their codes, or only the codes. */
lr_status lr_learn_levels(lr_rows rows, const lr_table_column *column,
                          lr_learned *learned, lr_arena *arena, lr_error *err);
lr_status lr_index_levels(lr_learned *learned, lr_arena *arena, lr_error *err);

/* Sets the order, if it is not that of the bytes. */
lr_status lr_order_levels(lr_rows rows, const lr_table_column *column,
                          lr_learned *learned, lr_arena *arena, lr_error *err);

/* The place of a level among those learned, or their count. */
size_t lr_place_of_level(const lr_learned *in, const char *level);

/* The place of a row's level among those learned, or their count if it is not
 * there. The result is whether the row has a design matrix. */
bool lr_find_level(const lr_design *d, const lr_learned *in,
                   const lr_table_column *column, size_t row, size_t *index);

/* A category with only a baseline has no column to carry a NaN, so this puts
 * one in the prediction of each row that lacks that level. */
void lr_blank_unknown_levels(const lr_design *d, lr_rows rows, double *y_hat);

lr_status lr_check_size(double terms, lr_error *err);

/* Advice for a design that has too many products. */
const char *lr_smaller_products(const lr_design *d);

/* "+", "log" and so on. */
const char *lr_operation_name(lr_operation operation);

/* Whether the input is well formed, given the inputs before it. */
bool lr_is_valid_input(const lr_design *d, size_t j);

/* Its name, inside log() if it has that. Empty if the arena has failed. */
const char *lr_input_name(lr_input input, lr_arena *arena);

/* The columns that it has when it has no baseline. */
static inline size_t lr_width_of(const lr_learned *in) {
    return in->input.categorical         ? in->level_count
           : in->input.kind >= LR_POWERS ? in->input.df
                                         : 1;
}

/* The values of a numeric column, or of an expression, whose column is NULL.
 * One that is missing and not filled is NaN. One that is undefined is infinite,
 * and the call then fails, after it has done all the rows. */
lr_status lr_evaluate_input(const lr_design *d, const lr_learned *in,
                            const lr_table_column *column, lr_rows rows,
                            double *value, lr_error *err);

/* A response is a design with no terms, or with no inputs if it is a column. */
lr_status lr_learn_response(lr_rows rows, const lr_formula *f, lr_design *d,
                            lr_arena *arena, lr_error *err);
lr_status lr_evaluate_response(const lr_design *d, const char *name,
                               lr_rows rows, double **values, lr_arena *arena,
                               lr_error *err);

/* Lists the columns of a design whose inputs have been learned. The second
 * gives them their names and links, and must follow any change to the list. */
lr_status lr_list_columns(lr_design *d, const lr_formula *f, lr_arena *arena,
                          lr_error *err);
lr_status lr_link_columns(lr_design *d, lr_arena *arena, lr_error *err);

/* How many of a term's factors, or a column's, are this input. */
size_t lr_power_in_term(lr_term term, size_t input);
size_t lr_power_of(const lr_design_column *c, size_t input);

/* Learns input j, once those before it have been learned. */
lr_status lr_learn_input(lr_rows training, const lr_table_column *weights,
                         lr_design *d, size_t j, lr_arena *arena,
                         lr_error *err);

/* The three steps of lr_learn_design. The second may be repeated with more
 * rows. The third lists the places that its columns had, if `kept` has room. */
lr_status lr_start_design(lr_rows training, const lr_formula *f, lr_design *d,
                          lr_arena *arena, lr_error *err);
void lr_summarise_inputs(lr_design *d, lr_rows rows);
lr_status lr_drop_redundant_powers(lr_design *d, size_t *kept, lr_arena *arena,
                                   lr_error *err);

/* A numeric input, after any logarithm. It lists the distinct values until
 * there are too many to matter. */
typedef struct lr_input_summary {
    double rows, mean, squares; /* the last is about the mean */
    double epsilon;             /* its relative rounding */
    size_t count;
    double value[LR_MOST_DEGREE + 2];
    size_t tally[LR_MOST_DEGREE + 2];
} lr_input_summary;

/* Marks the rows without which a power might be redundant. NULL if memory ran
 * out. */
bool *lr_find_rows_that_add_powers(const lr_design *d, lr_rows rows,
                                   lr_arena *work);

/* lr_design_matrix, with what rounding took from each entry if `low` has any
 * columns. */
lr_status lr_design_rows(const lr_design *d, lr_rows rows, lr_matrix F,
                         lr_matrix low, lr_error *err);

#endif
