/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 1840177188. */
#ifndef CALIFORNIA_H
#define CALIFORNIA_H
#include "models.h"

/* The eight features, in the order of the recipe, and then `price`, in hundreds
 * of thousands of dollars, and `split`. Bedrooms still have missing values. */
const lr_table *load_california(void);

/* The rows whose split is named, as in "fit validation" or "test". */
lr_rows california_rows(const char *splits);

/* Medians are imputed. With `logs`, population and the ratios are logged. */
lr_recipe california_recipe(bool logs);

/* That recipe, learned from and applied to the fit and validation rows. */
dataset california_training(bool logs);

#endif
