/* Tangled from chapters/11-validation.nw; edit that file. Checksum 3839054094. */
#ifndef LINREG_TURNS_H
#define LINREG_TURNS_H
#include <linreg/validate.h>

/* A validation in progress. */
typedef struct {
    lr_rows rows;
    lr_method method;
    bool path;   /* all the strengths, and not just the method's own */
    bool spaced; /* the strengths have been settled */
    lr_validation *v;
    double *y, *weights; /* for each row */
    double *counted;     /* its weight, once it has been scored */
} lr_pool;

/* Row i of E holds the errors, or NaN, of row first + i under each strength. */
void lr_pool_errors(lr_pool *pool, size_t first, lr_matrix E);

/* Holds out fold f, and pools its errors. */
lr_status lr_take_turn(lr_pool *pool, lr_folds folds, size_t f, lr_error *err);

/* Leaves out each row, if lr_has_shortcut and no weight is 0. */
lr_status lr_take_shortcut(lr_pool *pool, lr_arena *work, lr_error *err);

#endif
