/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 2223071420. */
#ifndef LINREG_VALIDATE_CROSS_VALIDATION_H
#define LINREG_VALIDATE_CROSS_VALIDATION_H
#include "shared-design.h"

/* A validation in progress. */
typedef struct lr_cv lr_cv;

/* Fills Y, which has a row for each held row and a column for each score. */
typedef lr_status lr_predictor(const lr_cv *cv, lr_rows training,
                               lr_rows held, lr_matrix Y, lr_arena *work,
                               lr_error *err);
lr_predictor lr_predict_once, lr_predict_each_strength;

struct lr_cv {
    lr_rows rows;
    lr_method method;
    lr_predictor *predict;
    const lr_search *search;        /* if each fold has a search of its own */
    const lr_shared_design *shared; /* by the folds of a penalty; or NULL */
    bool spaced;                    /* the strengths have been settled */
    lr_validation *v;
    lr_arena *arena;     /* in which that lives */
    double *y, *weights; /* for each row */
    double *counted;     /* its weight, once it has been scored */
    double total;        /* of those */
    size_t folds;        /* that have been scored */
    double unit;         /* of an MSE, so that its square cannot overflow */
};

/* Does the whole validation, and succeeds even if no row could be scored. With
 * no list of strengths, they are those of the path. */
lr_status lr_run_cv(lr_cv cv, lr_folds folds, const double *strengths,
                    size_t count, lr_arena *arena, lr_error *err);
lr_status lr_require_scores(const lr_validation *v, lr_error *err);

/* Sets `best` and `simplest` from the scores. */
void lr_mark_choices(lr_validation *v);

/* Pools one fold. Row i of E holds the errors, or NaN, of row places[i] under
 * each strength. */
void lr_add_errors(lr_cv *cv, const size_t *places, lr_matrix E);

/* Holds out fold f, and pools its errors. */
lr_status lr_run_fold(lr_cv *cv, lr_folds folds, size_t f, lr_error *err);

/* The two kinds of choice. If they score no row, they make none. */
typedef lr_status lr_chooser(const lr_cv *cv, lr_folds folds, lr_choice *choice,
                             lr_arena *arena, lr_error *err);
lr_chooser lr_search_penalty, lr_search_terms;

#endif
