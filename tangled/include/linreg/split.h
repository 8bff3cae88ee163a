/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 4105139018. */
#ifndef LINREG_SPLIT_H
#define LINREG_SPLIT_H
#include <linreg/frame.h>
#include <stdint.h>
LR_BEGIN_DECLS

/* Folds belong to one list of rows, and live in the arena. */
typedef struct {
    size_t count;
    size_t *fold; /* for each row; NULL if every row is a fold by itself */
    bool forward; /* fit only to earlier folds, and never hold out the first */
} lr_folds;

/* Two folds, of which the second has `held` rows, chosen at random. */
lr_status lr_hold_out(lr_rows rows, size_t held, uint64_t seed, lr_folds *folds,
                      lr_arena *arena, lr_error *err);

/* k >= 2 random folds. If a column is named, rows with the same value in it go
 * together. k = 0 gives a fold to each row, or to each group. */
lr_status lr_k_fold(lr_rows rows, const char *group, size_t k,
                    uint64_t seed, lr_folds *folds, lr_arena *arena,
                    lr_error *err);

/* k >= 2 forward folds, each with an equal share of the distinct times. */
lr_status lr_time_folds(lr_rows rows, const char *time, size_t k,
                        lr_folds *folds, lr_arena *arena, lr_error *err);

static inline size_t lr_fold_of(lr_folds folds, size_t i) {
    return folds.fold != NULL ? folds.fold[i] : i;
}

/* The rows of the round that holds out fold f, each in their old order. */
lr_status lr_split(lr_rows rows, lr_folds folds, size_t f, lr_rows *training,
                   lr_rows *held, lr_arena *arena, lr_error *err);

LR_END_DECLS
#endif
