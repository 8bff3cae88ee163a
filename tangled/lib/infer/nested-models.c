/* Tangled from chapters/appendices/term-tests.nw; edit that file. Checksum 3207799291. */
#include "../design/inputs.h"
#include "../design/prepare.h"
#include "restrictions.h"
#include "scores.h"
#include <linreg/kernels.h>
#include <linreg/random.h>
#include <linreg/reflect.h>
#include <linreg/vector.h>
#include <math.h>
#include <string.h>

/* The weighted, centred columns X of a model, with the constant first, and its
 * basis B, which makes X B orthonormal. The rest is room to work in. */
typedef struct {
    lr_matrix X, B;
    bool intercept;
    double *theta, *axes, *fitted;
    size_t rank;
    const lr_levels *levels; /* on which X is centred, and which add to it */
    double *of_levels;       /* room for each */
} model_space;

static lr_status find_space(const lr_model *model, lr_rows rows, model_space *s,
                            lr_arena *work, lr_error *err) {
    LR_TRY(lr_check_effort(&model->design, rows.count, true, err));
    model = lr_dense_model(model);
    const lr_fit *fit = &model->fit;
    size_t m = rows.count, n = fit->cols;
    *s = (model_space){lr_new_matrix(work, m, n + 1),
                       fit->ols->basis,
                       !model->design.no_intercept,
                       lr_new_vector(work, n + 1),
                       lr_new_vector(work, fit->rank),
                       lr_new_vector(work, m),
                       fit->rank,
                       fit->ols->levels,
                       lr_new_vector(work, fit->rank)};
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_design_matrix(&model->design, rows, lr_block(s->X, 0, 1, m, n),
                            err));
    lr_centre_on_levels(s->levels, NULL, 0, lr_block(s->X, 0, 1, m, n));
    for (size_t i = 0; i < m; i++) {
        LR_AT(s->X, i, 0) = fit->weights != NULL ? sqrt(fit->weights[i]) : 1.0;
    }
    for (size_t j = 0; j < n; j++) {
        double *x = lr_column(s->X, j + 1);
        for (size_t i = 0; i < m; i++) {
            x[i] = (x[i] - fit->mean[j]) * LR_AT(s->X, i, 0);
        }
    }
    return LR_OK;
}

static void find_coordinates(const model_space *s, const double *v,
                             double *axes) {
    lr_transpose_times(s->X, v, s->theta);
    lr_transpose_times(s->B, s->theta, axes);
}

/* Takes from v its coordinates along the levels' axes, and keeps them. */
static void take_out_levels(const model_space *s, double *v, double *axes) {
    const lr_levels *l = s->levels;
    memset(axes, 0, l->count * sizeof *axes);
    for (size_t i = 0; i < s->X.rows; i++) {
        size_t g = l->of_row[i];
        axes[g] += s->X.data[i] / sqrt(l->weight[g]) * v[i];
    }
    for (size_t i = 0; i < s->X.rows; i++) {
        size_t g = l->of_row[i];
        v[i] -= s->X.data[i] / sqrt(l->weight[g]) * axes[g];
    }
}

/* Leaves in v what the space cannot reproduce. Each round removes what rounding
 * left of the round before. */
static void project_out(const model_space *s, double *v) {
    if (s->levels != NULL) {
        take_out_levels(s, v, s->of_levels);
    }
    for (int round = 0; round < 3 && s->B.cols > 0; round++) {
        find_coordinates(s, v, s->axes);
        lr_times(s->B, s->axes, s->theta);
        lr_times(s->X, s->theta, s->fitted);
        lr_axpy(-1.0, s->fitted, v, s->X.rows);
    }
}

/* Whether the first `count` of the smaller model's columns lie in the larger's
 * space. They do if a random linear combination of them does. */
static bool reproduces(const model_space *large, const model_space *small,
                       size_t count, double *v) {
    size_t m = small->X.rows;
    const double *constant = small->X.data;
    lr_random rng = lr_random_seed(1);
    memset(v, 0, m * sizeof *v);
    for (size_t j = small->intercept ? 0 : 1; j < count; j++) {
        double *x =
            memcpy(small->fitted, lr_column(small->X, j), m * sizeof *v);
        double whole = lr_norm(x, m);
        if (large->intercept) {
            double mean =
                lr_dot(x, constant, m) / lr_dot(constant, constant, m);
            lr_axpy(-mean, constant, x, m);
        }
        double length = fmax(lr_norm(x, m), 1e-6 * whole);
        lr_axpy(length > 0.0 ? (1.0 + lr_uniform(&rng)) / length : 0.0, x, v,
                m);
    }
    project_out(large, v);
    return lr_norm(v, m) < 1e-7;
}

static lr_status check_nesting(const model_space *large,
                               const model_space *small, const lr_design *d,
                               const lr_formula *f, lr_arena *work,
                               lr_error *err) {
    double *v = lr_new_vector(work, small->X.rows);
    LR_TRY(lr_arena_status(work, err));
    size_t good = 0, bad = small->X.cols;
    if (reproduces(large, small, bad, v)) {
        return small->rank < large->rank
                   ? LR_OK
                   : LR_FAIL(err, LR_INVALID,
                             "the two formulas are the same model on these "
                             "rows, so there is nothing to test");
    }
    while (good + 1 < bad) {
        size_t middle = (good + bad) / 2;
        *(reproduces(large, small, middle, v) ? &good : &bad) = middle;
    }
    return LR_FAIL(err, LR_INVALID,
                   "the models are not nested: the fitted one cannot reproduce "
                   "the other's %s%.200s",
                   good > 0 ? "term " : "intercept",
                   good > 0 ? lr_term_name(f, d->terms[good - 1].term, work)
                            : "");
}

/* Reflections turn the smaller space into the first axes of the larger. The
 * hypothesis is that the coordinates on the other q axes are zero. */
static lr_status wald_against(const lr_model *model, const model_space *large,
                              const model_space *small, lr_f_test *test,
                              lr_arena *work, lr_error *err) {
    size_t r = large->B.cols, kept = small->B.cols, q = r - kept;
    lr_matrix E, A = lr_new_matrix(work, r, kept);
    LR_TRY(lr_lay_out_estimates(model, false, false, &E, work, err));
    lr_matrix G = lr_new_matrix(work, E.cols, q);
    double *tau = lr_new_vector(work, kept), statistic;
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < kept; k++) {
        lr_times(small->X, lr_column(small->B, k), small->fitted);
        find_coordinates(large, small->fitted, lr_column(A, k));
    }
    LR_TRY(kept > 0 ? lr_qr(A, tau, err) : LR_OK);
    for (size_t k = 0; k < E.cols; k++) {
        lr_times(large->X, lr_column(E, k), large->fitted);
        find_coordinates(large, large->fitted, large->axes);
        lr_apply_qt(A, tau, large->axes);
        lr_copy(lr_from_columns(large->axes + kept, 1, q),
                lr_block(G, k, 0, 1, q));
    }
    LR_TRY(lr_wald_statistic(G, q, &statistic, work, err));
    *test = lr_f_of_wald(&model->covariance, statistic, q, q);
    return LR_OK;
}

/* The same, when only the larger model has absorbed a category. */
static lr_status wald_against_dense(const lr_model *model,
                                    const model_space *large,
                                    const model_space *small, lr_f_test *test,
                                    lr_arena *work, lr_error *err) {
    size_t ones = small->intercept ? 1 : 0;
    lr_matrix A = lr_new_matrix(work, large->rank, small->rank - ones);
    LR_TRY(lr_arena_status(work, err));
    for (size_t k = 0; k < A.cols; k++) {
        lr_times(small->X, lr_column(small->B, ones + k), small->fitted);
        take_out_levels(large, small->fitted, lr_column(A, k) + large->B.cols);
        find_coordinates(large, small->fitted, lr_column(A, k));
    }
    lr_term_test row;
    LR_TRY(lr_test_span(model, A, NULL, small->intercept, &row, err));
    *test = row.test;
    return LR_OK;
}

static bool absorb_the_same(const lr_design *a, const lr_design *b) {
    return a->absorbed.count > 0 &&
           strcmp(a->inputs[a->absorbed.input].input.name,
                  b->inputs[b->absorbed.input].input.name) == 0;
}

static lr_status check_same_response(const lr_model *model, lr_rows rows,
                                     const lr_formula *f, lr_arena *work,
                                     lr_error *err) {
    if (rows.count != model->fit.rows) {
        return LR_FAIL(err, LR_INVALID, "the model was fitted to other rows");
    }
    double *own, *other;
    LR_TRY(lr_evaluate_response(&model->response, model->target, rows, &own,
                                work, err));
    LR_TRY(lr_gather_response(rows, f, &other, work, err));
    if (memcmp(own, other, rows.count * sizeof *own) != 0) {
        return LR_FAIL(err, LR_INVALID,
                       "nested models have one response, but these have %.200s "
                       "and %.200s",
                       model->target, f->response);
    }
    return LR_OK;
}

static lr_status compare_models(const lr_model *model, lr_rows rows,
                                lr_formula f, lr_model *smaller,
                                lr_f_test *test, lr_arena *work,
                                lr_error *err) {
    const lr_covariance *u = &model->covariance;
    model_space large, small;
    f.weights = model->weights;
    LR_TRY(lr_weighted_rows(rows, f.weights, &rows, work, err));
    LR_TRY(check_same_response(model, rows, &f, work, err));
    f.dummies = model->absorbed == NULL;
    LR_TRY(lr_fit_for_prediction(rows, &f, (lr_fit_options){0}, smaller, err));
    if (smaller->absorbed &&
        !absorb_the_same(&model->design, &smaller->design)) {
        lr_model_free(smaller);
        f.dummies = true;
        LR_TRY(
            lr_fit_for_prediction(rows, &f, (lr_fit_options){0}, smaller, err));
    }
    LR_TRY(find_space(model, rows, &large, work, err));
    LR_TRY(find_space(smaller, rows, &small, work, err));
    LR_TRY(check_nesting(&large, &small, &smaller->design, &f, work, err));
    if (u->kind != LR_CLASSICAL) {
        return model->absorbed != NULL && smaller->absorbed == NULL
                   ? wald_against_dense(model, &large, &small, test, work, err)
                   : wald_against(lr_dense_model(model), &large, &small, test,
                                  work, err);
    }
    double ratio =
        smaller->fit.miss / model->fit.miss; /* whose square is safe */
    *test = lr_nested_f_test(ratio * ratio, model->fit.rank - smaller->fit.rank,
                             u->exact ? 0.0 : 1.0, u->nu);
    return LR_OK;
}

lr_status lr_test_against(const lr_model *model, lr_rows training,
                          const lr_formula *smaller, lr_f_test *test,
                          lr_error *err) {
    LR_TRY(lr_check_testable(model, err));
    lr_arena work = {0};
    lr_model fitted = {0};
    lr_status status =
        compare_models(model, training, *smaller, &fitted, test, &work, err);
    lr_model_free(&fitted);
    lr_arena_free(&work);
    return status;
}
