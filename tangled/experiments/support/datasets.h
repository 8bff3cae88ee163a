/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 1171691690. */
#ifndef DATASETS_H
#define DATASETS_H
#include <linreg/model.h>
#include <linreg/random.h>

typedef struct {
    lr_matrix features;
    double *y;
    const char **names;
} dataset;

/* The running example: doses, growths, the design matrix, and the features
 * dose, tray A and tray B. */
extern const double seedling_x[5], seedling_y[5];
lr_matrix seedling_design(void);
lr_matrix trays(void);

/* 1, t, ..., t^degree at 100 even points of [0, 1], and their sum. */
dataset monomials(size_t degree);

/* A file; all its columns but one, as inputs; the design matrix that such a
 * list of inputs gives; and its formula. */
const lr_table *load_table(const char *path);
lr_recipe every_input(const lr_table *table, const char *target);
dataset prepared(lr_rows rows, const char *target, lr_recipe recipe);
lr_formula formula_of(const char *target, lr_recipe recipe);

/* These read from data/. */
dataset load_diabetes(void);
void split_diabetes(dataset *training, dataset *test);
dataset load_nist(const char *name);
double *certified(const char *name, size_t count);

/* The array of `count` numbers, or the string, under a key of a JSON file. */
double *reference(const char *path, const char *key, size_t count);
const char *reference_text(const char *path, const char *key);

/* The problems that scikit-learn has solved. The target is the last column. */
extern const char *const reference_problems[3];
const char *reference_table(const char *problem);

/* A column of ones and then the features; x, x^2, ..., x^degree. */
lr_matrix with_ones(lr_matrix features);
lr_matrix powers_of(lr_matrix x, size_t degree);

/* Standard normal entries, or a product of two such matrices. */
double *random_vector(lr_random *rng, size_t m);
lr_matrix random_matrix(lr_random *rng, size_t m, size_t p);
lr_matrix random_of_rank(lr_random *rng, size_t m, size_t p, size_t rank);

/* Start, end and duration, to the millisecond, in seconds since 1970. */
lr_matrix random_events(lr_random *rng, size_t m);

#endif
