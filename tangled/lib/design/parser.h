/* Tangled from chapters/appendices/formula-parser.nw; edit that file. Checksum 2725657402. */
#ifndef LINREG_DESIGN_PARSER_H
#define LINREG_DESIGN_PARSER_H
#include "inputs.h"
#include "scanner.h"
#include <stdint.h>

/* What is known of a column from outside the formula. */
enum {
    LR_AS_IGNORED = 1,
    LR_AS_RESERVED = 2, /* it has another job, and "." leaves it out */
    LR_AS_CATEGORY = 4,
    LR_AS_NAMED = 8 /* set by the parser */
};

typedef struct {
    lr_scanner s;
    const lr_table *table;
    unsigned *roles; /* for each column */
    lr_input *inputs;
    size_t count;
    size_t *known; /* for each column and way of using it, its input + 1 */
    size_t depth;
    double effort;
    bool dotted;     /* a dot has been met */
    lr_arena *arena; /* for the formula; the scanner has one for the rest */
} lr_parser;

lr_status lr_parse_with_roles(const char *text, const lr_table *table,
                              unsigned *roles, lr_formula *formula,
                              lr_arena *arena, lr_error *err);

/* Each gives a place among the inputs, which gain a new one if need be. */
size_t lr_intern_column(lr_parser *p, size_t place, bool categorical, bool log);
size_t lr_intern_power(lr_parser *p, size_t operand, size_t power);
size_t lr_intern_input(lr_parser *p, lr_input input); /* that is no column */
lr_status lr_parse_function(lr_parser *p, size_t *input);
lr_status lr_parse_input(lr_parser *p, size_t *input);
lr_status lr_parse_arithmetic(lr_parser *p, size_t *input); /* reads a sum */

/* Finds the column that the token names, and stays on the token. */
lr_status lr_find_named_column(lr_parser *p, size_t *place);
bool lr_is_category(const lr_parser *p, size_t place);
bool lr_is_factor_call(const lr_scanner *s);

/* Counts one more level of brackets. The caller takes it off again. */
lr_status lr_nest(lr_parser *p);

#endif
