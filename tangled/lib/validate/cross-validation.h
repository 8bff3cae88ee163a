/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 2411068266. */
#ifndef LINREG_VALIDATE_CROSS_VALIDATION_H
#define LINREG_VALIDATE_CROSS_VALIDATION_H
#include <linreg/validate.h>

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
    const lr_search *search; /* if the validation is nested */
    bool spaced;             /* the strengths have been settled */
    lr_validation *v;
    double *y, *weights; /* for each row */
    double *counted;     /* its weight, once it has been scored */
};

/* Does the whole validation, and succeeds even if no row could be scored. With
 * no list of strengths, they are those of the path. */
lr_status lr_run_cv(lr_cv cv, lr_folds folds, const double *strengths,
                    size_t count, lr_arena *arena, lr_error *err);
lr_status lr_require_scores(const lr_validation *v, lr_error *err);

/* Row i of E holds the errors, or NaN, of row first + i under each strength. */
void lr_add_errors(lr_cv *cv, size_t first, lr_matrix E);

/* Holds out fold f, and pools its errors. */
lr_status lr_run_fold(lr_cv *cv, lr_folds folds, size_t f, lr_error *err);

/* Y has a column for each of the strengths. */
lr_status lr_predict_path(lr_method method, lr_rows training, lr_rows held,
                          const double *strengths, lr_matrix Y, lr_arena *work,
                          lr_error *err);

/* lr_choose_penalty, on folds that it makes. It may score no row. */
lr_status lr_search_penalty(lr_rows rows, lr_method method, lr_search search,
                            lr_validation *v, lr_arena *arena, lr_error *err);

#endif
