/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 3439820381. */
#ifndef LINREG_FIT_SOLVERS_H
#define LINREG_FIT_SOLVERS_H
#include "problem.h"
#include <linreg/path.h>
#include <linreg/spectrum.h>

/* What every solver gives. Its arrays are there before the solver starts. */
typedef struct {
    double *w;        /* the slopes of Z */
    bool *identified; /* the intercept, and then each slope */
    double df;        /* the rank of Z, or what a penalty leaves of it */
    lr_solver solver;
    size_t iterations;
} lr_solution;

/* What least squares also finds. */
typedef struct {
    lr_matrix T;         /* makes Z T orthonormal */
    double *sensitivity; /* indexed like `identified` */
    double *null;        /* a vector in the null space of Z, or NULL */
} lr_column_space;

/* Chooses a solver, rescales the problem to suit it, and solves. Under a
 * penalty there is no column space. All memory is from `work`. */
lr_status lr_solve(lr_problem *s, lr_fit_options o, lr_solution *x,
                   lr_column_space *space, lr_arena *work, lr_error *err);

/* By x->solver. LR_SINGULAR, with no message, if it cannot vouch for that. */
lr_status lr_solve_by_triangle(const lr_problem *s, lr_solution *x,
                               lr_column_space *space, lr_arena *work,
                               lr_error *err);
lr_status lr_solve_by_svd(const lr_problem *s, lr_solution *x,
                          lr_column_space *space, lr_arena *work,
                          lr_error *err);

/* These need columns with a root mean square of 1. With no ridge, descent needs
 * the rank in x->df. */
lr_status lr_solve_by_descent(const lr_problem *s, lr_fit_options o,
                              double ridge, lr_solution *x, lr_arena *work,
                              lr_error *err);
lr_status lr_solve_ridge(const lr_problem *s, lr_fit_options o, lr_solution *x,
                         lr_arena *work, lr_error *err);
lr_status lr_solve_lasso(const lr_problem *s, lr_fit_options o, lr_solution *x,
                         lr_arena *work, lr_error *err);

/* The numerical rank of Z, and what it leaves of each coefficient. */
typedef struct {
    size_t rank;
    bool *identified;
    double *sensitivity;
} lr_rank;
lr_status lr_find_rank(const lr_problem *s, lr_rank *r, lr_arena *work,
                       lr_error *err);

/* The spectrum of Z with each column divided by its rounding; and that of Z
 * without the directions that rounding could explain. */
lr_status lr_rounding_spectrum(const lr_problem *s, lr_spectrum *C,
                               lr_arena *work, lr_error *err);
lr_status lr_trusted_spectrum(const lr_problem *s, lr_spectrum *spectrum,
                              lr_arena *work, lr_error *err);

lr_status lr_check_options(lr_fit_options o, lr_error *err);
lr_status lr_refuse_solver(lr_solver solver, lr_error *err);

/* 0 for ridge, and 1 for the lasso. */
double lr_l1_ratio_of(lr_fit_options options);

/* What a strength of this penalty comes to, as the lambda of ridge on columns
 * with a root mean square of 1. */
double lr_ridge_unit(const lr_problem *s, lr_penalty penalty);

/* Falling strengths, in that unit, over the range where the slopes change. */
void lr_space_for_ridge(lr_spectrum s, double unit, double *strengths,
                        size_t count);

/* lr_least_squares and lr_penalty_path, for rows that are made on demand. */
lr_status lr_fit_source(lr_source rows, lr_fit_options o, lr_fit *fit,
                        lr_error *err);
lr_status lr_source_path(lr_source rows, lr_fit_options o,
                         const double *strengths, size_t count, lr_path *path,
                         lr_arena *arena, lr_error *err);

/* The same from a problem, with no refinement. It has residuals only if the
 * problem is not compressed, and must be freed even if it fails. */
lr_status lr_fit_problem(lr_problem *s, lr_fit_options o, lr_fit *fit,
                         lr_arena *work, lr_error *err);

/* Sets fit->ols, while the slopes in fit->theta are still those of Z. */
lr_status lr_keep_basis(const lr_problem *s, lr_column_space space,
                        bool intercept, lr_fit *fit, lr_error *err);

/* Improves a finished fit that has no penalty, and sets ols->low. If numbers
 * are too large for that, it leaves that NULL and the residuals spoilt. */
lr_status lr_refine(const lr_problem *s, lr_fit *fit, lr_arena *work,
                    lr_error *err);

#endif
