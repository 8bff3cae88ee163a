/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 4211019995. */
#ifndef LINREG_VALIDATE_H
#define LINREG_VALIDATE_H
#include <linreg/model.h>
#include <linreg/score.h>
#include <linreg/split.h>
LR_BEGIN_DECLS

typedef struct {
    lr_formula formula;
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

/* Scores the method as it stands. Every transform is learned inside each fold.
 * When folds.fold is NULL, ridge's scores are within 1% of refitting. It fails
 * if any fit does, or if no row can be predicted. It uses the arena. */
lr_status lr_cross_validate(lr_rows rows, lr_method method, lr_folds folds,
                            lr_validation *v, lr_arena *arena, lr_error *err);

/* The same for `count` > 0 strengths of the method's penalty. If the list is
 * NULL, they are those that lr_penalty_path chooses for all the rows, and more
 * at either end while the error is still falling. The best score helped to
 * choose, so it is too hopeful to report. */
lr_status lr_choose_penalty(lr_rows rows, lr_method method, lr_folds folds,
                            const double *strengths, size_t count,
                            lr_validation *v, lr_arena *arena, lr_error *err);

/* How a penalty is chosen from whatever rows are at hand. The first three are
 * as in lr_k_fold, but there are fewer folds if the rows are too few. */
typedef struct {
    const char *group;
    size_t folds;
    uint64_t seed;
    size_t strengths; /* the `count` of lr_choose_penalty */
} lr_search;

/* Scores the method together with the choice of its penalty, which is made
 * afresh inside each outer fold. A fold is unscored if the other rows are too
 * few to choose from; if all are, the scores are NaN. */
lr_status lr_nested_cross_validate(lr_rows rows, lr_method method,
                                   lr_folds outer, lr_search search,
                                   lr_validation *v, lr_arena *arena,
                                   lr_error *err);

/* Whether leaving out each row in turn takes one fit, and not one for each. */
bool lr_has_fast_leave_one_out(lr_rows rows, lr_method method);

LR_END_DECLS
#endif
