/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 1065961468. */
#include "../design/absorbed.h"
#include "../design/inputs.h"
#include "../infer/model-basis.h"
#include "names.h"
#include "steps.h"
#include <linreg/diagnostics.h>
#include <linreg/kernels.h>
#include <linreg/residual-tests.h>
#include <math.h>

static lr_status warn_of_influence(const lr_sample *s, lr_report *r,
                                   lr_error *err) {
    lr_arena *arena = &r->arena;
    lr_influential found;
    lr_name_list rows = {0};
    LR_TRY(lr_find_influential(&r->model, s->rows, 1.0, &found, arena, err));
    for (size_t k = 0; k < found.count; k++) {
        const char *name = lr_name_row(s, found.rows[k].row, arena);
        lr_list_name(&rows, lr_new_text(arena, "%s (%.3g)", name,
                                        found.rows[k].cook));
    }
    if (rows.count > 0) {
        const char *text = lr_new_text(
            arena, "Cook's distance is above 1 for %s; try the fit without %s",
            lr_join_names(&rows, arena), rows.count > 1 ? "each" : "that row");
        lr_add_note_with(&r->cautions, arena, LR_OMIT_ROWS, text);
    }
    return LR_OK;
}

static void warn_of_inflation(lr_report *r) {
    const lr_design *d = &r->model.design;
    bool *multiplied = lr_new_array(&r->arena, d->input_count, sizeof(bool));
    for (size_t t = 0; t < d->count && multiplied != NULL; t++) {
        for (size_t k = 0; k < d->terms[t].degree; k++) {
            multiplied[d->terms[t].factors[k].input] |= d->terms[t].degree > 1;
        }
    }
    lr_name_list inflated = {0};
    for (size_t k = 1; k < r->count && multiplied && !d->no_intercept; k++) {
        lr_coefficient c = r->terms[k];
        size_t j = d->terms[c.place - 1].factors[0].input;
        bool alone = !multiplied[j] && lr_width_of(&d->inputs[j]) == 1;
        if (alone && c.vif > 10 && c.vif <= 1e8) {
            lr_list_name(&inflated,
                         lr_new_text(&r->arena, "%s (%.0f)", c.name, c.vif));
        }
    }
    if (inflated.count > 0) {
        LR_NOTE(&r->cautions, &r->arena,
                "the VIF is above 10 for %s, so multicollinearity makes each "
                "slope imprecise",
                lr_join_names(&inflated, &r->arena));
    }
}

/* Adds up the squared steps between successive rows of the basis. Each block
 * starts with the last row of the one before. */
static lr_status add_basis_steps(const lr_model *model, lr_rows rows,
                                 double *sum, lr_arena *work, lr_error *err) {
    LR_TRY(lr_check_diagnosable(model, &rows, work, err));
    const lr_fit *fit = &model->fit;
    const lr_levels *l = fit->ols->levels;
    lr_matrix X = lr_new_matrix(work, LR_ROWS_AT_ONCE, fit->cols + 1);
    lr_matrix Q = lr_new_matrix(work, LR_ROWS_AT_ONCE, fit->ols->basis.cols);
    LR_TRY(lr_arena_status(work, err));
    lr_matrix F = lr_block(X, 0, 1, X.rows, fit->cols);
    for (size_t first = 0; first + 1 < rows.count; first += F.rows - 1) {
        LR_TRY(lr_centred_block(model, rows, first, &F, NULL, err));
        lr_centre_on_levels(l, NULL, first, F);
        X.rows = Q.rows = F.rows;
        for (size_t i = 0; i < X.rows; i++) {
            double root = fit->weights ? sqrt(fit->weights[first + i]) : 1.0;
            for (size_t j = 0; j < X.cols; j++) {
                LR_AT(X, i, j) = j > 0 ? root * LR_AT(X, i, j) : root;
            }
        }
        lr_multiply(X, fit->ols->basis, Q);
        for (size_t k = 0; k < Q.cols; k++) {
            for (size_t i = 1; i < Q.rows; i++) {
                *sum += pow(LR_AT(Q, i, k) - LR_AT(Q, i - 1, k), 2);
            }
        }
    }
    for (size_t i = 1; i < rows.count && l != NULL; i++) {
        double a = lr_level_leverage(fit, i), b = lr_level_leverage(fit, i - 1);
        *sum +=
            a + b - (l->of_row[i] == l->of_row[i - 1] ? 2 * sqrt(a * b) : 0);
    }
    return LR_OK;
}

static lr_status warn_of_serial_correlation(const lr_sample *s, lr_report *r,
                                            lr_error *err) {
    double m = (double)r->rows_used, p = (double)r->model.fit.rank;
    double limit = fmax(0.5 * (1 - 2 * p / m), 6 / sqrt(m - p));
    double dw = r->durbin_watson, most = 2 * (m - 1) / (m - p);
    double least = most - 4 * p / (m - p), steps = 0.0;
    if (!(dw < most - limit || dw > least + limit)) {
        return LR_OK;
    }
    if (dw >= least - limit && dw <= most + limit) {
        LR_TRY(add_basis_steps(lr_dense_model(&r->model), s->rows, &steps,
                               &r->arena, err));
    }
    if (fabs(dw - (most - steps / (m - p))) > limit) {
        const char *usual = "";
        if (steps > 0) {
            usual =
                lr_new_text(&r->arena, ", where independent errors give %.3g",
                            most - steps / (m - p));
        }
        const char *text = lr_new_text(
            &r->arena,
            "the residuals are serially correlated (Durbin-Watson %.3g%s), "
            "which these errors do not allow for",
            dw, usual != NULL ? usual : "");
        lr_add_note_with(&r->cautions, &r->arena, LR_ALLOW_DEPENDENCE, text);
    }
    return LR_OK;
}

static lr_status warn_of_dependence(const lr_sample *s, lr_report *r,
                                    lr_error *err) {
    const lr_covariance *u = &r->model.covariance;
    double noise = 3 / sqrt((double)r->rows_used);
    if (u->clusters > 0 && u->clusters < 20) {
        LR_NOTE(&r->cautions, &r->arena,
                "there are only %zu clusters, so the errors may be too small",
                u->clusters);
    } else if (u->kind == LR_HAC) {
        double left = lr_autocorrelation(&r->model.fit, u->lags + 1);
        if (left > fmax(0.3, noise)) {
            const char *text = lr_new_text(
                &r->arena,
                "residuals %zu rows apart still have a correlation of %.2f, so "
                "the errors may be too small",
                u->lags + 1, left);
            lr_add_note_with(&r->cautions, &r->arena, LR_ADD_LAGS, text);
        }
    } else if (u->clusters == 0) {
        return warn_of_serial_correlation(s, r, err);
    }
    return LR_OK;
}

lr_status lr_warn_of_assumptions(const lr_sample *s, lr_report *r,
                                 lr_error *err) {
    LR_TRY(r->streamed ? LR_OK : warn_of_influence(s, r, err));
    warn_of_inflation(r);
    LR_TRY(r->has_errors ? warn_of_dependence(s, r, err) : LR_OK);
    return lr_arena_status(&r->arena, err);
}
