/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3661777434. */
#include "solvers.h"
#include <linreg/lasso.h>
#include <linreg/path.h>
#include <linreg/ridge.h>
#include <math.h>

static void space_evenly(double first, double fraction, double *strengths,
                         size_t count) {
    for (size_t k = 0; k < count; k++) {
        double along = k > 0 ? (double)k / (double)(count - 1) : 0.0;
        strengths[k] = (first > 0.0 ? first : 1.0) * pow(fraction, along);
    }
}

void lr_space_for_ridge(lr_spectrum s, double unit, double *strengths,
                        size_t count) {
    double largest = 1.0, smallest = 1.0;
    for (size_t k = 0; k < s.count && s.sigma[k] > 0.0; k++) {
        smallest = s.sigma[k] * s.sigma[k];
        largest = k == 0 ? smallest : largest;
    }
    space_evenly(1e3 * largest / unit, 1e-6 * smallest / largest, strengths,
                 count);
}

/* The strengths are `unit` times smaller than ridge's lambda. */
static lr_status ridge_path(const lr_problem *s, double unit, bool choose,
                            lr_path *path, lr_arena *work, lr_error *err) {
    lr_spectrum spectrum;
    LR_TRY(lr_trusted_spectrum(s, &spectrum, work, err));
    if (choose) {
        lr_space_for_ridge(spectrum, unit, path->strengths, path->theta.cols);
    }
    for (size_t k = 0; k < path->theta.cols && path->theta.rows > 0; k++) {
        lr_ridge_solve(spectrum, unit * path->strengths[k],
                       lr_column(path->theta, k) + 1);
    }
    return LR_OK;
}

/* If the path has no rows, only its strengths are wanted. */
static lr_status follow_path(lr_source rows, lr_fit_options o, bool choose,
                             lr_path *path, lr_arena *work, lr_error *err) {
    size_t n = rows.cols, count = path->theta.cols;
    double l1_ratio = lr_l1_ratio_of(o);
    for (size_t k = 0; k < count; k++) {
        LR_TRY(
            lr_check_penalty(choose ? 0 : path->strengths[k], l1_ratio, err));
    }
    lr_problem s;
    o.solver = LR_AUTO;
    LR_TRY(lr_prepare_problem(rows, o, &s, work, err));
    lr_use_unit_deviations(&s);
    if (l1_ratio == 0.0) {
        double unit = lr_ridge_unit(&s, o.penalty);
        LR_TRY(ridge_path(&s, unit, choose, path, work, err));
    } else if (choose) {
        double first = lr_alpha_max(s.Z, s.y) / l1_ratio;
        space_evenly(first, rows.rows > n ? 1e-3 : 1e-2, path->strengths,
                     count);
    }
    if (l1_ratio > 0.0 && path->theta.rows > 0) {
        lr_matrix W = lr_block(path->theta, 1, 0, n, count);
        LR_TRY(lr_screened_path(s.Z, s.y, path->strengths, l1_ratio, W, err));
    }
    for (size_t k = 0; k < count && path->theta.rows > 0; k++) {
        LR_TRY(lr_restore_units(&s, lr_column(path->theta, k), err));
    }
    return LR_OK;
}

lr_status lr_path_strengths(lr_source rows, lr_fit_options o, double *strengths,
                            size_t count, lr_error *err) {
    lr_arena work = {0};
    lr_path path = {strengths, {.cols = count}};
    lr_status status = follow_path(rows, o, true, &path, &work, err);
    lr_arena_free(&work);
    return status;
}

lr_status lr_source_path(lr_source rows, lr_fit_options o,
                         const double *strengths, size_t count, lr_path *path,
                         lr_arena *arena, lr_error *err) {
    if (o.penalty == LR_NO_PENALTY) {
        return LR_FAIL(err, LR_INVALID, "a path needs a penalty");
    }
    path->theta = lr_new_matrix(arena, rows.cols + 1, count);
    path->strengths = strengths ? lr_copy_vector(arena, strengths, count)
                                : lr_new_vector(arena, count);
    LR_TRY(lr_arena_status(arena, err));
    lr_arena work = {0};
    lr_status status = follow_path(rows, o, !strengths, path, &work, err);
    lr_arena_free(&work);
    return status;
}

lr_status lr_penalty_path(lr_matrix features, const double *y,
                          lr_fit_options options, const double *strengths,
                          size_t count, lr_path *path, lr_arena *arena,
                          lr_error *err) {
    lr_source rows = lr_matrix_source(features, y, options.weights);
    return lr_source_path(rows, options, strengths, count, path, arena, err);
}
