/* Tangled from chapters/21-california.nw; edit that file. Checksum 796376754. */
#ifndef STUDY_H
#define STUDY_H
#include "california.h"
#include "doubt.h"

#define PENALTIES 14
#define MOST_DESIGNS 9

typedef struct {
    const char *name;
    model_spec method; /* with its best penalty */
    lr_validation v;
    double rss; /* on the validation rows, at that penalty */
} candidate;

/* California, with one more column, `cell`. */
const lr_table *with_cells(double size);

/* Tries each design, in the order of the chapter's table, and gives the best.
 * The highest degree is from 1 to 6. */
candidate choose(lr_rows training, lr_folds folds, size_t highest_degree,
                 candidate *tried, size_t *count);

typedef struct {
    lr_rows training, fit, validation, test;
    const candidate *tried;
    size_t count;
    candidate winner;
    const lr_model *model;
    bool as_in_book; /* so that the chapter's claims must hold */
} study;

#define claim_in_book(s, condition) claim(!(s)->as_in_book || (condition))

/* For values that NumPy and scikit-learn give, to one unit in the last place.
 */
#define matches(value, known, unit) (fabs((value) - (known)) <= (unit))

/* The chapter's tables, numbers and figures. */
void show_choice(const study *s);
void show_aftermath(const study *s);

#endif
