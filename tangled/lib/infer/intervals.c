/* Tangled from chapters/03-inference.nw; edit that file. Checksum 2107688554. */
#include "../design/absorbed.h"
#include "../design/inputs.h"
#include "model-basis.h"
#include "roots.h"
#include <linreg/intervals.h>
#include <linreg/distributions.h>
#include <math.h>

static lr_status features_of(const lr_model *model, lr_rows training,
                             lr_matrix *F, lr_arena *work, lr_error *err) {
    LR_TRY(lr_weighted_rows(training, model->weights, &training, work, err));
    LR_TRY(lr_check_effort(&model->design, training.count, true, err));
    const lr_design *d = &lr_dense_model(model)->design;
    *F = lr_new_matrix(work, training.count, d->count);
    LR_TRY(lr_arena_status(work, err));
    return lr_design_matrix(d, training, *F, err);
}

lr_status lr_model_leverages(const lr_model *model, lr_rows training, double *h,
                             lr_arena *work, lr_error *err) {
    lr_matrix F, Q;
    LR_TRY(features_of(model, training, &F, work, err));
    return lr_find_leverages(&lr_dense_model(model)->fit, F, &Q, h, work, err);
}

/* The covariance of the coefficients that are not absorbed, and of `spare` more
 * that are left blank. */
static lr_covariance dense_covariance(const lr_model *model, size_t spare,
                                      lr_arena *arena) {
    lr_covariance u = model->covariance;
    u.null =
        lr_dense_rows(&model->design, lr_from_columns(u.null, u.root.rows, 1),
                      spare, arena)
            .data;
    u.root = lr_dense_rows(&model->design, u.root, spare, arena);
    u.diagonal = spare > 0 ? lr_new_vector(arena, u.root.rows) : NULL;
    return u;
}

static lr_status infer_model(lr_model *model, lr_rows training,
                             lr_error_options o, lr_arena *work,
                             lr_error *err) {
    lr_matrix F = {0};
    if (o.kind != LR_CLASSICAL) {
        LR_TRY(features_of(model, training, &F, work, err));
    }
    if (o.group != NULL && (o.kind == LR_CLUSTER || o.kind == LR_BOOTSTRAP)) {
        lr_groups g;
        lr_input by = {.name = o.group, .categorical = true};
        LR_TRY(
            lr_weighted_rows(training, model->weights, &training, work, err));
        LR_TRY(lr_number_groups(training, by, &g, work, err));
        o.cluster = g.group;
        o.clusters = g.count;
    }
    lr_covariance u;
    LR_TRY(lr_infer_fit(&model->fit, model, F, o, &u, &model->arena, err));
    model->covariance = u;
    if (model->absorbed != NULL) {
        model->absorbed->within.covariance =
            dense_covariance(model, 0, &model->arena);
    }
    return lr_arena_status(&model->arena, err);
}

lr_status lr_infer_model_with(lr_model *model, lr_rows training,
                              lr_error_options options, lr_error *err) {
    lr_arena work = {0};
    lr_status status = infer_model(model, training, options, &work, err);
    lr_arena_free(&work);
    return status;
}

lr_status lr_infer_model(lr_model *model, lr_rows training, lr_errors kind,
                         lr_error *err) {
    lr_error_options options = {.kind = kind};
    return lr_infer_model_with(model, training, options, err);
}

lr_status lr_model_influence(const lr_model *model, lr_rows training,
                             lr_influence *influence, lr_arena *arena,
                             lr_error *err) {
    lr_arena work = {0};
    lr_matrix F;
    lr_status status = features_of(model, training, &F, &work, err);
    if (status == LR_OK) {
        status = lr_find_influence(&lr_dense_model(model)->fit, F, influence,
                                   arena, err);
    }
    lr_arena_free(&work);
    return status;
}

/* Finds t_star, and room for one vector of coefficients. */
static lr_status begin_intervals(const lr_model *model, double level,
                                 double *t_star, double **room, lr_arena *work,
                                 lr_error *err) {
    const lr_covariance *u = &model->covariance;
    if (u->root.rows == 0) {
        return LR_FAIL(err, LR_INVALID, "this model has no standard errors");
    }
    if (!(level > 0.0 && level < 1.0)) {
        return LR_FAIL(err, LR_INVALID, "a level must lie between 0 and 1");
    }
    *t_star = lr_t_critical(1.0 - level, (double)u->nu);
    *room = lr_new_vector(work, u->root.rows);
    return lr_arena_status(work, err);
}

lr_status lr_test_coefficients(const lr_model *model, double level,
                               lr_estimate *e, lr_error *err) {
    lr_arena work = {0};
    double t_star, *errors;
    lr_matrix L;
    LR_TRY(begin_intervals(model, level, &t_star, &errors, &work, err));
    lr_status status =
        lr_coefficient_errors(&model->fit, &model->covariance, &model->design,
                              errors, &L, &work, err);
    for (size_t j = 0; j <= model->design.count && status == LR_OK; j++) {
        e[j] =
            lr_t_test(&model->covariance, model->theta[j], errors[j], t_star);
    }
    lr_arena_free(&work);
    return status;
}

/* A row needs only the dense coefficients, and one more for its own level. */
static lr_status find_mean_errors(const lr_model *model, lr_rows rows,
                                  double *a, double *errors, lr_arena *work,
                                  lr_error *err) {
    const lr_design *d = &model->design;
    const lr_covariance *all = &model->covariance;
    lr_design dense;
    size_t *level;
    LR_TRY(lr_dense_design(d, &dense, work, err));
    LR_TRY(lr_number_levels(d, rows, &level, work, err));
    lr_covariance u = level != NULL ? dense_covariance(model, 1, work) : *all;
    lr_matrix F = lr_new_matrix(work, rows.count, dense.count);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_design_matrix(&dense, rows, F, err));
    for (size_t i = 0, last = F.cols + 1; i < rows.count; i++) {
        a[0] = 1.0;
        for (size_t j = 1; j < last; j++) {
            a[j] =
                LR_AT(F, i, j - 1) - model->fit.mean[lr_dense_place(d, j) - 1];
        }
        if (level != NULL) {
            size_t j = level[i] < SIZE_MAX ? lr_level_place(d, level[i]) : 0;
            a[last] = level[i] == SIZE_MAX ? (double)NAN : j > 0 ? 1.0
                                                                 : 0.0;
            lr_copy(lr_block(all->root, j, 0, 1, u.root.cols),
                    lr_block(u.root, last, 0, 1, u.root.cols));
            u.null[last] = all->null[j];
            u.diagonal[last] = all->diagonal[j];
        }
        errors[i] = lr_standard_error(&u, a);
    }
    lr_blank_unknown_levels(d, rows, errors);
    return LR_OK;
}

lr_status lr_interval_margin(const lr_model *model, lr_rows rows,
                             const double *weights, lr_interval kind,
                             double level, double *reach, lr_error *err) {
    lr_arena work = {0};
    double t_star, *a;
    LR_TRY(begin_intervals(model, level, &t_star, &a, &work, err));
    lr_status status = find_mean_errors(model, rows, a, reach, &work, err);
    for (size_t i = 0; i < rows.count && status == LR_OK; i++) {
        double own =
            model->covariance.sigma / sqrt(weights != NULL ? weights[i] : 1.0);
        reach[i] = t_star * hypot(reach[i], kind == LR_PREDICTION ? own : 0.0);
    }
    lr_arena_free(&work);
    return status;
}
