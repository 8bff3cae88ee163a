/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 4235847224. */
#ifndef LINREG_DESIGN_PREPARE_H
#define LINREG_DESIGN_PREPARE_H
#include "../fit/source.h"
#include <linreg/model.h>

/* All of lr_prepare but the features, for which there may be no room. */
lr_status lr_prepare_rows(lr_rows training, const char *target,
                          lr_recipe recipe, lr_prepared *p, lr_arena *lasting,
                          lr_arena *work, lr_error *err);

/* Replays those rows on demand. It refers to p. */
lr_source lr_prepared_source(const lr_prepared *p);

/* Sets each numeric input's shift, and gives the rounding of each term. */
lr_status lr_shift_prepared(lr_prepared *p, double **rounding, lr_arena *work,
                            lr_error *err);

/* Completes a model whose design and fit are in place. */
lr_status lr_name_model(lr_model *model, const char *target,
                        const char *weights, lr_error *err);

#endif
