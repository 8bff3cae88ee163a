/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 870331246. */
#ifndef LINREG_IO_MODEL_CHECK_H
#define LINREG_IO_MODEL_CHECK_H
#include <linreg/model.h>

/* The key of a field that contradicts the others, or NULL if there is none. */
lr_status lr_find_inconsistency(const lr_model *model, const char **key,
                                lr_error *err);

/* A fit through the origin has no means, and no error in its intercept. */
bool lr_shows_intercept(const lr_model *model);

#endif
