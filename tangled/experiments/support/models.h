/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 1300178862. */
#ifndef MODELS_H
#define MODELS_H
#include "lab.h"
#include <linreg/model.h>

/* A table whose columns are those of A. Their names are single letters. */
lr_table *table_of(lr_matrix A, const char *letters);
lr_rows all_rows(const lr_table *table);
double *values_of(lr_rows rows, const char *name);

/* The powers of a column named x. */
lr_recipe powers_of_x(size_t degree);

/* A least-squares model, which need not be freed. */
lr_model *modelled(lr_rows training, const char *target, lr_recipe recipe);
double *predictions(const lr_model *model, lr_rows rows);
lr_score score_model(const lr_model *model, lr_rows rows, const char *target);

#endif
