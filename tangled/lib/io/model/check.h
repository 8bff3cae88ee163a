/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 3728274258. */
#ifndef LINREG_IO_MODEL_CHECK_H
#define LINREG_IO_MODEL_CHECK_H
#include <linreg/model.h>

/* The key of a field that contradicts the others, or NULL if there is none. */
lr_status lr_find_inconsistency(const lr_model *model, const char **key,
                                lr_error *err);

#endif
