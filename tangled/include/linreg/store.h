/* Tangled from chapters/A6-models.nw; edit that file. Checksum 1340541079. */
#ifndef LINREG_STORE_H
#define LINREG_STORE_H
#include <linreg/model.h>
#include <stdio.h>
LR_BEGIN_DECLS

/* The format that is written. Every earlier one can be read. */
#define LR_MODEL_FORMAT 1

/* The caller checks the stream for errors. */
lr_status lr_write_model(const lr_model *model, FILE *out, lr_error *err);

/* Writes it by lr_replace_file. */
lr_status lr_save_model(const lr_model *model, const char *path, lr_error *err);

/* The model can predict, and give intervals if the saved one could. It has
 * nothing of the training rows, so of its fit only theta, identified, mean and
 * y_mean are set. A file that is cut short, altered in its structure, foreign
 * or newer gives LR_INVALID. Only a model that was read needs freeing. */
lr_status lr_read_model(FILE *file, lr_model *model, lr_error *err);

/* Has the writer fill a new file, which takes the place of any old one only if
 * all of it reached the disk. A link is followed, and permissions are kept. A
 * device or a pipe is simply written to. */
typedef lr_status lr_writer(const void *context, FILE *out, lr_error *err);
lr_status lr_replace_file(const char *path, lr_writer *writer,
                          const void *context, lr_error *err);

LR_END_DECLS
#endif
