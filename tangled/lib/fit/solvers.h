/* Tangled from chapters/05-qr.nw; edit that file. Checksum 2233822702. */
#ifndef LINREG_FIT_SOLVERS_H
#define LINREG_FIT_SOLVERS_H
#include "problem.h"
#include <linreg/fit.h>
#include <linreg/spectrum.h>

/* The steps of the safe fit. They work on the standardised problem, leave its
 * slopes after the intercept in fit->theta, and take memory from `work`. */

/* By fit->solver. LR_SINGULAR, with no message, if it cannot vouch for that. */
lr_status lr_fit_by_triangle(const lr_problem *s, lr_fit *fit, lr_arena *work,
                             lr_error *err);

/* The spectrum of Z with each column divided by its doubt. */
lr_status lr_rounding_spectrum(const lr_problem *s, lr_spectrum *B,
                               lr_arena *work, lr_error *err);

/* Finds the rank of Z, what is identified, and the sensitivities. */
lr_status lr_find_rank(const lr_problem *s, lr_fit *fit, lr_arena *work,
                       lr_error *err);

/* After lr_find_rank: the slopes of least norm, by the SVD. */
lr_status lr_fit_reduced(const lr_problem *s, lr_fit *fit, lr_arena *work,
                         lr_error *err);

/* The spectrum of Z, without the directions that its doubt could explain. */
lr_status lr_trusted_spectrum(const lr_problem *s, lr_spectrum *spectrum,
                              lr_arena *work, lr_error *err);

/* All the steps. The fit's residuals must have room, unless s is digested. */
lr_status lr_fit_problem(lr_problem *s, lr_fit_options o, lr_fit *fit,
                         lr_arena *work, lr_error *err);

/* Improves a finished fit that has no penalty, and sets fit->low. If numbers
 * are too large for that, it leaves fit->low NULL and the residuals spoilt. */
lr_status lr_refine(const lr_source *source, const lr_problem *s, lr_fit *fit,
                    lr_arena *work, lr_error *err);

/* The methods of later chapters. Each may rescale the problem. */
lr_status lr_fit_by_descent(lr_problem *s, lr_fit_options asked, double ridge,
                            lr_fit *fit, lr_arena *work, lr_error *err);
lr_status lr_fit_ridge(lr_problem *s, lr_fit_options asked, lr_fit *fit,
                       lr_arena *work, lr_error *err);
lr_status lr_fit_lasso(lr_problem *s, double alpha, double l1_ratio,
                       lr_fit *fit, lr_arena *work, lr_error *err);

/* An unpenalised method leaves in fit->basis a T for which Z T is orthonormal.
 * The first of these makes one, spoiling the spectrum. The second replaces it
 * by the basis that fit.h describes, while the slopes are still those of Z. */
lr_status lr_basis_from_spectrum(const lr_problem *s, lr_spectrum reduced,
                                 lr_fit *fit, lr_arena *work, lr_error *err);
lr_status lr_finish_basis(const lr_problem *s, lr_fit_options o, lr_fit *fit,
                          lr_error *err);

/* What a strength of this penalty comes to, as the lambda of ridge on columns
 * with a root mean square of 1. */
double lr_ridge_unit(const lr_problem *s, lr_penalty penalty);

/* Falling strengths, in that unit, over the range where the slopes change. */
void lr_space_for_ridge(lr_spectrum s, double unit, double *strengths,
                        size_t count);

/* 0 for ridge, and 1 for the lasso. */
double lr_l1_ratio_of(lr_fit_options options);

/* A penalty settles every slope but that of a constant column. */
void lr_mark_constants(const lr_problem *s, lr_fit *fit);

lr_status lr_refuse_solver(lr_solver solver, lr_error *err);

#endif
