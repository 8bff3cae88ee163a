/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 1968578803. */
#ifndef LINREG_STORE_H
#define LINREG_STORE_H
#include <linreg/inference.h>
#include <linreg/model.h>
#include <signal.h>
#include <stdio.h>
LR_BEGIN_DECLS

/* The format that is written. Every earlier one can be read. */
#define LR_MODEL_FORMAT 2

/* A name or level that is not UTF-8 gives LR_INVALID. The caller checks the
 * stream for errors. */
lr_status lr_write_model(const lr_model *model, FILE *out, lr_error *err);

/* Writes it by lr_replace_file. */
lr_status lr_save_model(const lr_model *model, const char *path, lr_error *err);

/* The model can predict, and give intervals if the saved one could. It has
 * nothing of the training rows, so of its fit only theta, identified, mean and
 * y_mean are set. A file that is cut short, inconsistent, foreign or newer
 * gives LR_INVALID. Only a model that was read needs freeing. */
lr_status lr_read_model(FILE *file, lr_model *model, lr_error *err);

/* Has the writer fill a new file, which takes the place of any old one only if
 * all of it reached the disk. A link is followed, and permissions are kept. A
 * device or a pipe is simply written to. So is an open descriptor, such as
 * /dev/fd/3, and the file that standard output or standard error goes to. */
typedef lr_status lr_writer(const void *context, FILE *out, lr_error *err);
lr_status lr_replace_file(const char *path, lr_writer *writer,
                          const void *context, lr_error *err);

/* The same, for a program that may be ended by a signal. Its handler can call
 * lr_discard_draft, which is async-signal-safe, to remove the unfinished file.
 * A draft starts as all zeros. */
typedef struct {
    volatile sig_atomic_t named;
    char path[4096];
} lr_draft;

lr_status lr_replace_by_draft(const char *path, lr_writer *writer,
                              const void *context, lr_draft *draft,
                              lr_error *err);
void lr_discard_draft(const lr_draft *draft);

LR_END_DECLS
#endif
