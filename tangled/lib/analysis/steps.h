/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 1040594849. */
#ifndef LINREG_ANALYSIS_STEPS_H
#define LINREG_ANALYSIS_STEPS_H
#include <linreg/report.h>

/* Refuses a target whose norm is out of range. */
lr_status lr_check_target(double norm, lr_error *err);

/* Names a category whose every level lies within one group; or gives NULL. */
lr_status lr_find_nested(const lr_sample *s, const char **name, lr_arena *work,
                         lr_error *err);

/* Chooses any penalty or terms, sets the formula, and scores held-out rows. */
lr_status lr_make_choices(const lr_sample *s, lr_report *r, lr_error *err);

/* The standard errors, and every test but those of single coefficients. */
lr_status lr_make_tests(const lr_sample *s, double yy, lr_report *r,
                        lr_error *err);

/* Does the rest, given the model, its score, and the target's sum of squares.
 */
lr_status lr_finish_report(const lr_sample *s, double yy, lr_report *r,
                           lr_error *err);

/* Tells of inputs and powers that gave no term. */
void lr_warn_of_design(const lr_design *d, size_t degree, bool penalised,
                       lr_notes *notes, lr_arena *arena);

/* Tells of influential rows, multicollinearity and dependent errors. */
lr_status lr_warn_of_assumptions(const lr_sample *s, lr_report *r,
                                 lr_error *err);

/* Adds the sample's notes, and then all that the report itself calls for. */
lr_status lr_warn(const lr_sample *s, lr_report *r, lr_error *err);

#endif
