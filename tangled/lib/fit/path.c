/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 1280012155. */
#include "path.h"
#include "gram-spectrum.h"
#include <linreg/lasso.h>
#include <linreg/path.h>
#include <linreg/ridge.h>
#include <math.h>

static void space_by_ratios(double first, double fraction, double *strengths,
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
    space_by_ratios(1e3 * largest / unit, 1e-6 * smallest / largest, strengths,
                    count);
}

static void space_for_lasso(const lr_problem *s, size_t m, double l1_ratio,
                            double *strengths, size_t count) {
    double first = lr_alpha_max(s->Z, s->y) / l1_ratio;
    space_by_ratios(first, m > s->Z.cols ? 1e-3 : 1e-2, strengths, count);
}

static lr_status standardise_for_path(lr_source rows, lr_fit_options o,
                                      lr_problem *s, lr_arena *work,
                                      lr_error *err) {
    o.solver = LR_AUTO;
    LR_TRY(lr_prepare_problem(rows, o, s, work, err));
    lr_use_unit_deviations(s);
    return LR_OK;
}

static lr_status ridge_path(const lr_problem *s, lr_fit_options o, bool choose,
                            lr_path *path, lr_arena *work, lr_error *err) {
    double unit = lr_ridge_unit(s, o.penalty);
    lr_spectrum spectrum;
    LR_TRY(lr_trusted_spectrum(s, &spectrum, work, err));
    if (choose) {
        lr_space_for_ridge(spectrum, unit, path->strengths, path->theta.cols);
    }
    for (size_t k = 0; k < path->theta.cols; k++) {
        double *w = lr_column(path->theta, k) + 1;
        lr_ridge_solve(spectrum, unit * path->strengths[k], w);
    }
    return LR_OK;
}

static lr_status follow_path(lr_source rows, lr_fit_options o, bool choose,
                             lr_path *path, lr_arena *work, lr_error *err) {
    size_t count = path->theta.cols;
    double l1_ratio = lr_l1_ratio_of(o);
    lr_problem s;
    LR_TRY(standardise_for_path(rows, o, &s, work, err));
    if (l1_ratio == 0.0) {
        LR_TRY(ridge_path(&s, o, choose, path, work, err));
    } else {
        if (choose) {
            space_for_lasso(&s, rows.rows, l1_ratio, path->strengths, count);
        }
        lr_matrix W = lr_block(path->theta, 1, 0, rows.cols, count);
        LR_TRY(lr_screened_path(s.Z, s.y, path->strengths, l1_ratio, W, err));
    }
    for (size_t k = 0; k < count; k++) {
        LR_TRY(lr_restore_units(&s, lr_column(path->theta, k), err));
    }
    return LR_OK;
}

lr_status lr_space_strengths(const lr_problem *s, lr_fit_options o,
                             double *strengths, size_t count, lr_arena *work,
                             lr_error *err) {
    double l1_ratio = lr_l1_ratio_of(o);
    LR_TRY(lr_check_penalty(0.0, l1_ratio, err));
    if (l1_ratio > 0.0) {
        space_for_lasso(s, s->rows.rows, l1_ratio, strengths, count);
        return LR_OK;
    }
    lr_spectrum spectrum;
    LR_TRY(lr_quick_spectrum(s, !o.no_intercept, NULL, &spectrum, work, err));
    lr_space_for_ridge(spectrum, lr_ridge_unit(s, o.penalty), strengths, count);
    return LR_OK;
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
    for (size_t k = 0; k < count; k++) {
        double strength = strengths ? strengths[k] : 0.0;
        LR_TRY(lr_check_penalty(strength, lr_l1_ratio_of(o), err));
    }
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
