/* Tangled from chapters/11-validation.nw; edit that file. Checksum 689707223. */
#include "inputs.h"
#include "methods.h"
#include "prepare.h"
#include "turns.h"
#include <linreg/kernels.h>
#include <linreg/leverage.h>
#include <math.h>

#define BLOCK 1024

bool lr_has_shortcut(lr_rows rows, lr_method m) {
    for (size_t j = 0; j < m.recipe.count && m.recipe.fill; j++) {
        lr_input in = m.recipe.inputs[j];
        const lr_table_column *c = lr_find_column(rows.table, in.name);
        bool numeric = c != NULL && c->kind == LR_NUMBERS && !in.categorical;
        for (size_t i = 0; i < rows.count && numeric; i++) {
            if (isnan(c->values[lr_row(rows, i)])) {
                return false;
            }
        }
    }
    return !lr_is_penalised(m.options) || m.options.penalty == LR_RIDGE;
}

/* NULL if memory ran out. */
static bool *find_lonely_rows(const lr_design *d, lr_rows rows,
                              lr_arena *work) {
    bool *lonely = lr_new_array(work, rows.count, sizeof *lonely);
    for (size_t j = 0, k; j < d->input_count && !d->every_level; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *c = lr_find_column(rows.table, in->input.name);
        size_t *tally = lr_new_array(work, in->level_count + 1, sizeof *tally);
        size_t m = in->input.categorical && !work->failed ? rows.count : 0;
        for (size_t i = 0; i < m; i++) {
            lr_find_level(d, in, c, lr_row(rows, i), &k);
            tally[k]++;
        }
        for (size_t i = 0; i < m; i++) {
            lr_find_level(d, in, c, lr_row(rows, i), &k);
            lonely[i] |= tally[k] == 1;
        }
    }
    return lonely;
}

static lr_status by_leverages(lr_pool *pool, const lr_model *model,
                              lr_arena *work, lr_error *err) {
    const lr_fit *fit = &model->fit;
    lr_rows rows = pool->rows;
    lr_folds each_row = {.count = rows.count};
    lr_matrix F = lr_new_matrix(work, rows.count, model->design.count), Q;
    lr_matrix E = lr_new_matrix(work, rows.count, 1);
    double *e = E.data, *h = lr_new_vector(work, rows.count);
    bool *lonely = find_lonely_rows(&model->design, rows, work);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_replay(&model->design, rows, F, err));
    LR_TRY(lr_coordinates(fit, F, &Q, work, err));
    lr_leverages(Q, h);
    for (size_t i = 0; i < rows.count; i++) {
        e[i] = lonely[i] ? (double)NAN : fit->residuals[i] / (1.0 - h[i]);
        if (lonely[i] || 1.0 - h[i] > 1e-5) {
            lr_pool_errors(pool, i, lr_block(E, i, 0, 1, 1));
        } else {
            LR_TRY(lr_take_turn(pool, each_row, i, err));
        }
    }
    return LR_OK;
}

typedef struct {
    lr_prepared p;
    lr_standard s;
    lr_spectrum spectrum; /* with V turned into a map from centred rows to U */
    lr_matrix given, missed, block;
    double ones; /* an unweighted row's leverage from the intercept */
    bool *lonely;
} ridge_rows;

/* The rows are weighted as those of the standardised problem are. */
static void find_coordinates(const ridge_rows *r, size_t first, double *root,
                             lr_matrix U) {
    const lr_standard *s = &r->s;
    lr_matrix Z = r->block;
    for (size_t i = 0; i < U.rows; i++) {
        root[i] = sqrt(r->p.weights != NULL ? r->p.weights[first + i] : 1.0) *
                  sqrt((double)s->Z.rows / s->weight);
    }
    for (size_t j = 0; j < Z.cols; j++) {
        double mean = s->mean[j], low = s->mean_low[j], *z = lr_column(Z, j);
        for (size_t i = 0; i < U.rows; i++) {
            z[i] = (z[i] - mean - low) * root[i];
        }
    }
    lr_multiply(Z, r->spectrum.V, U);
}

/* U, E and D have a row for each row from `first` on. */
static void find_errors(const ridge_rows *r, size_t first, lr_matrix U,
                        lr_matrix E, lr_matrix D) {
    lr_matrix given = r->given, missed = r->missed;
    double residual[BLOCK], spare[BLOCK], root[BLOCK];
    find_coordinates(r, first, root, U);
    lr_times(U, r->spectrum.uty, residual);
    lr_leverages(U, spare);
    for (size_t i = 0; i < U.rows; i++) {
        spare[i] = 1.0 - r->ones * root[i] * root[i] - spare[i];
        residual[i] = (r->p.y[first + i] - r->s.y_mean) * root[i] - residual[i];
        if (fabs(spare[i]) < 1e-12) {
            spare[i] = residual[i] = 0.0;
        }
        root[i] = r->lonely[first + i] ? (double)NAN : root[i];
    }
    lr_multiply(U, missed, E);
    for (size_t k = 0; k < U.cols; k++) {
        for (size_t i = 0; i < U.rows; i++) {
            LR_AT(U, i, k) *= LR_AT(U, i, k);
        }
    }
    lr_multiply(U, given, D);
    for (size_t k = 0; k < E.cols; k++) {
        double *e = lr_column(E, k), *d = lr_column(D, k);
        for (size_t i = 0; i < E.rows; i++) {
            e[i] = (residual[i] + e[i]) / ((spare[i] + d[i]) * root[i]);
        }
    }
}

static void shrink(ridge_rows *r, const double *strengths, double unit) {
    for (size_t k = 0; k < r->given.rows; k++) {
        double sigma = r->spectrum.sigma[k];
        for (size_t t = 0; t < r->given.cols; t++) {
            double given = 1.0 / (1.0 + sigma * sigma / (unit * strengths[t]));
            LR_AT(r->given, k, t) = given;
            LR_AT(r->missed, k, t) = given * r->spectrum.uty[k];
        }
        double *v = lr_column(r->spectrum.V, k);
        for (size_t j = 0; j < r->spectrum.V.rows; j++) {
            v[j] = r->s.constant[j] ? 0.0 : v[j] / sigma / r->s.scale[j];
        }
    }
    r->spectrum.V.cols = r->given.rows;
}

static lr_status by_spectrum(lr_pool *pool, lr_arena *work, lr_error *err) {
    lr_method m = pool->method;
    ridge_rows r;
    LR_TRY(
        lr_prepare_rows(pool->rows, m.target, m.recipe, &r.p, work, work, err));
    lr_prepared p = r.p;
    lr_source source = lr_prepared_source(&p);
    m.options.solver = LR_AUTO;
    LR_TRY(lr_condense(&source, m.options, &r.s, work, err));
    lr_use_unit_deviations(&r.s);
    LR_TRY(lr_trusted_spectrum(&r.s, &r.spectrum, work, err));
    size_t rows = p.rows.count, count = pool->v->count, rank = 0;
    while (rank < r.spectrum.count && r.spectrum.sigma[rank] > 0.0) {
        rank++;
    }
    double unit = lr_ridge_unit(&r.s, LR_RIDGE);
    if (!pool->spaced) {
        lr_space_for_ridge(r.spectrum, unit, pool->v->strengths, count);
    }
    r.ones = m.options.no_intercept ? 0.0 : 1.0 / (double)r.s.Z.rows;
    lr_matrix room = lr_new_matrix(work, BLOCK, p.design.count);
    r.lonely = find_lonely_rows(&p.design, p.rows, work);
    r.given = lr_new_matrix(work, rank, count);
    r.missed = lr_new_matrix(work, rank, count);
    lr_matrix U = lr_new_matrix(work, BLOCK, rank);
    lr_matrix E = lr_new_matrix(work, BLOCK, count);
    lr_matrix D = lr_new_matrix(work, BLOCK, count);
    LR_TRY(lr_arena_status(work, err));
    shrink(&r, pool->v->strengths, unit);
    for (size_t first = 0; first < rows; first += BLOCK) {
        LR_TRY(lr_read_block(&source, first, room, &r.block, NULL, err));
        U.rows = E.rows = D.rows = r.block.rows;
        find_errors(&r, first, U, E, D);
        lr_pool_errors(pool, first, E);
    }
    return LR_OK;
}

lr_status lr_take_shortcut(lr_pool *pool, lr_arena *work, lr_error *err) {
    lr_method m = pool->method;
    if (pool->path || lr_is_penalised(m.options)) {
        return by_spectrum(pool, work, err);
    }
    lr_model model;
    LR_TRY(
        lr_fit_model(pool->rows, m.target, m.recipe, m.options, &model, err));
    lr_status status = by_leverages(pool, &model, work, err);
    lr_model_free(&model);
    return status;
}
