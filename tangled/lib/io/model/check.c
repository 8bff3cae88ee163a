/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 923134740. */
#include "check.h"
#include "../../design/shift.h"
#include <math.h>

static const char *check_inputs(const lr_design *d) {
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        if (in->shift != 0.0 && !in->hierarchical) {
            return "shift";
        }
        if (d->fill && in->input.log && in->median <= 0.0) {
            return "median";
        }
    }
    return NULL;
}

/* The estimates are the slopes with the shifts multiplied out. Doing the same
 * with absolute values bounds the rounding error. */
static const char *check_slopes(const lr_model *model, lr_arena *work) {
    lr_design absolute = model->design;
    size_t p = absolute.count + 1;
    double *theta = lr_copy_vector(work, model->fit.theta, p);
    double *bound = lr_new_vector(work, p);
    absolute.inputs =
        lr_new_array(work, absolute.input_count, sizeof *absolute.inputs);
    if (work->failed) {
        return NULL;
    }
    for (size_t j = 0; j < absolute.input_count; j++) {
        absolute.inputs[j] = model->design.inputs[j];
        absolute.inputs[j].shift = -fabs(absolute.inputs[j].shift);
    }
    for (size_t j = 0; j < p; j++) {
        bound[j] = fabs(theta[j]);
    }
    lr_unshift(&model->design, theta);
    lr_unshift(&absolute, bound);
    for (size_t j = 1; j < p; j++) {
        if (fabs(theta[j] - model->theta[j]) > 1e-9 * bound[j] + 1e-300) {
            return "slope";
        }
    }
    return NULL;
}

bool lr_shows_intercept(const lr_model *model) {
    bool shown = model->fit.y_mean != 0.0;
    for (size_t t = 0; t < model->design.count; t++) {
        shown |= model->fit.mean[t] != 0.0;
    }
    for (size_t k = 0; k < model->covariance.root.cols; k++) {
        shown |= fabs(LR_AT(model->covariance.root, 0, k)) > 0.0;
    }
    return shown;
}

/* Only the absorbed levels have a diagonal, and they have no mean. */
static const char *check_absorbed(const lr_model *model) {
    lr_span span = model->design.absorbed;
    const double *diagonal = model->covariance.diagonal;
    for (size_t j = 0; j <= model->design.count; j++) {
        bool level = j > span.first && j <= span.first + span.count;
        if (level ? model->fit.mean[j - 1] != 0.0
                  : diagonal && diagonal[j] != 0.0) {
            return level ? "mean" : "diagonal";
        }
    }
    return NULL;
}

static const char *check_uncertainty(const lr_model *model) {
    const lr_covariance *u = &model->covariance;
    size_t n = model->design.count,
           rank = u->root.cols + model->design.absorbed.count, identified = 0;
    for (size_t j = 1; j <= n; j++) {
        identified += model->fit.identified[j] ? 1 : 0;
    }
    bool intercept = lr_shows_intercept(model);
    bool classical = u->kind == LR_CLASSICAL && u->sigma > 1e-250;
    size_t least = identified + (intercept ? 1 : 0);
    size_t most = n - (identified < n ? 1 : 0);
    most += intercept || !classical ? 1 : 0;
    bool square = u->kind == LR_HC3 && rank == n + 1; /* a row was refitted */
    if (rank < least || (rank > most && !square)) {
        return "root";
    }
    if (classical && intercept && model->weights == NULL && !u->diagonal) {
        double m = pow(u->sigma / LR_AT(u->root, 0, 0), 2);
        double listed = (double)u->nu + (double)rank;
        if (!(fabs(m - listed) <= 1e-12 * listed)) {
            return "uncertainty";
        }
    }
    return u->sigma == 0.0 && !u->exact ? "sigma" : NULL;
}

lr_status lr_find_inconsistency(const lr_model *model, const char **key,
                                lr_error *err) {
    lr_arena work = {0};
    *key = check_inputs(&model->design);
    if (model->design.no_intercept && lr_shows_intercept(model)) {
        *key = "intercept";
    }
    *key = *key != NULL ? *key : check_slopes(model, &work);
    *key = *key != NULL ? *key : check_absorbed(model);
    if (*key == NULL && model->covariance.nu > 0) {
        *key = check_uncertainty(model);
    }
    lr_status status = lr_arena_status(&work, err);
    lr_arena_free(&work);
    return status;
}
