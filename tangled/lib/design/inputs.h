/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 2559013028. */
#ifndef LINREG_DESIGN_INPUTS_H
#define LINREG_DESIGN_INPUTS_H
#include <linreg/design.h>

/* lr_find_column, but quick if the input's guess is right. */
const lr_table_column *lr_column_of(const lr_table *table, lr_input input);

/* The input's column, which must be numeric unless the input is a category. */
lr_status lr_column_for(const lr_table *table, lr_input input,
                        const lr_table_column **column, lr_error *err);

/* A row's level, or NULL for a gap. A number is written in the buffer. */
#define LR_LEVEL_BYTES 32
const char *lr_level_of(const lr_table_column *column, size_t row,
                        char *buffer);

/* For qsort and bsearch, on an array of strings. */
int lr_compare_text(const void *a, const void *b);

/* "line 7" if the table came from a file, and otherwise "row 6". */
const char *lr_place_of(lr_rows rows, size_t i, char *buffer);

/* After a replay: a category with only a baseline has no term to carry a NaN,
 * so this puts one in the prediction of each row that lacks that level. */
void lr_blank_unknown_levels(const lr_design *d, lr_rows rows, double *y_hat);

/* Learns a category's levels, or a number's median if the recipe needs it. */
lr_status lr_learn_input(lr_rows training, lr_recipe recipe, lr_input input,
                         lr_learned *learned, lr_arena *arena, lr_error *err);

/* Sets the levels and their codes, or only the codes. */
lr_status lr_learn_levels(lr_rows rows, const lr_table_column *column,
                          lr_learned *learned, lr_arena *arena, lr_error *err);
lr_status lr_index_levels(lr_learned *learned, lr_arena *arena, lr_error *err);

/* What is known of a numeric input, after any logarithm. It lists the distinct
 * values until there are too many to matter. */
typedef struct {
    double rows, mean, squares; /* the last is about the mean */
    size_t count;
    double value[LR_MOST_DEGREE + 2];
    size_t tally[LR_MOST_DEGREE + 2];
} lr_input_summary;
void lr_summarise_input(const lr_design *d, const lr_learned *in, lr_rows rows,
                        lr_input_summary *seen);

/* Sets the redundant power of input j. */
void lr_take_summary(lr_design *d, size_t j, const lr_input_summary *seen,
                     bool no_intercept);

/* Marks the rows without which a power might be redundant. NULL if memory ran
 * out. */
bool *lr_find_rows_that_add_powers(const lr_design *d, lr_rows rows,
                                   lr_arena *work);

/* After a replay that left F finite: what rounding took from each entry. The
 * columns of indicators are left alone. */
void lr_design_matrix_low(const lr_design *d, lr_rows rows, lr_matrix F,
                          lr_matrix low);

/* For a design whose inputs are complete. Any old list is replaced. */
double lr_count_terms(const lr_design *d);
lr_status lr_list_terms(lr_design *d, lr_arena *arena, lr_error *err);

/* The place of a row's level among those learned, or their count if it is not
 * there. The result is whether the row can be replayed. */
bool lr_find_level(const lr_design *d, const lr_learned *in,
                   const lr_table_column *column, size_t row, size_t *index);

#endif
