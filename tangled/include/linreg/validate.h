/* Tangled from chapters/11-validation.nw; edit that file. Checksum 1421219568. */
#ifndef LINREG_VALIDATE_H
#define LINREG_VALIDATE_H
#include <linreg/model.h>
#include <linreg/score.h>
#include <linreg/split.h>
LR_BEGIN_DECLS

typedef struct {
    const char *target;
    lr_recipe recipe;
    lr_fit_options options;
    void (*progress)(size_t done, size_t total); /* may be NULL */
} lr_method;

/* Held-out errors, pooled and weighted, for each strength that was tried. */
typedef struct {
    size_t count, best; /* of equal scores, the first is best */
    double *strengths;
    lr_score *scores;
    size_t scored, unscored; /* rows; an unseen level cannot be predicted */
} lr_validation;

/* Scores the method as it stands. Every transform is learned inside each fold,
 * except that ridge scales only once when folds.fold is NULL. It fails if any
 * fit does, or if no row can be predicted. The result lives in the arena. */
lr_status lr_cross_validate(lr_rows rows, lr_method method, lr_folds folds,
                            lr_validation *v, lr_arena *arena, lr_error *err);

/* The same for `count` > 0 strengths of the method's penalty. If the list is
 * NULL, they are those that lr_penalty_path chooses for all the rows. */
lr_status lr_choose_penalty(lr_rows rows, lr_method method, lr_folds folds,
                            const double *strengths, size_t count,
                            lr_validation *v, lr_arena *arena, lr_error *err);

/* Whether leaving out each row in turn takes one fit, and not one for each. */
bool lr_has_shortcut(lr_rows rows, lr_method method);

LR_END_DECLS
#endif
