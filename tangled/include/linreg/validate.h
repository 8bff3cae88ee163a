/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 826597954. */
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

    double *errors;  /* the standard error of each MSE; NaN with one fold */
    size_t simplest; /* of those within one standard error of the best */
    bool sizes;      /* the strengths are numbers of terms, and not penalties */

    /* Ridge's quick leave-one-out also finds the fit to all the rows, for each
     * strength, as in lr_path. Otherwise this has no columns. */
    lr_matrix theta;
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

#define LR_MOST_SUBSET_TERMS 100 /* for LR_BEST_SUBSET */

/* The entries that one search may visit. LR_BEST_SUBSET by LR_BY_CV gets a
 * fifth of this for all the rows, and any search inside a fold gets four times
 * it. */
#define LR_MOST_SEARCH_WORK 1000000000

typedef enum {
    LR_ALL_TERMS, /* it is the penalty that is chosen */
    LR_BEST_SUBSET,
    LR_FORWARD,
    LR_BACKWARD
} lr_strategy;

typedef enum {
    LR_BY_CV,
    LR_BY_AIC,
    LR_BY_BIC
} lr_criterion;

/* How to choose from whatever rows are at hand. The first three are as in
 * lr_k_fold, but there are fewer folds if the rows are too few. */
typedef struct {
    const char *group;
    size_t folds;
    uint64_t seed;
    size_t strengths; /* the `count` of lr_choose_penalty */
    bool one_se;      /* take the curve's simplest, and not its best */
    lr_strategy select;
    lr_criterion by; /* a penalty can only be chosen by cross-validation */
} lr_search;

typedef struct {
    lr_method method;    /* with the chosen strength, or the chosen terms */
    lr_validation curve; /* all zeros by AIC or BIC */
    const bool *kept;    /* for each term on offer; NULL for a penalty */
    bool capped;         /* forward ended at its limit for a wide table */
} lr_choice;

/* Chooses the strength of the method's penalty, or else among its terms. A term
 * is kept whole, and only with all those that it contains. If the columns could
 * fit the rows exactly, only LR_FORWARD will do, and it stops at half as many
 * coefficients as rows. The choice lives in the arena. */
lr_status lr_choose(lr_rows rows, lr_method method, lr_search search,
                    lr_choice *choice, lr_arena *arena, lr_error *err);

/* Scores the method together with that choice, which is made afresh inside each
 * outer fold. A fold is unscored if the other rows are too few to choose from;
 * if all are, the scores are NaN. */
lr_status lr_nested_cross_validate(lr_rows rows, lr_method method,
                                   lr_folds outer, lr_search search,
                                   lr_validation *v, lr_arena *arena,
                                   lr_error *err);

/* Whether leaving out each row in turn takes one fit, and not one for each. */
bool lr_has_fast_leave_one_out(lr_rows rows, lr_method method);

LR_END_DECLS
#endif
