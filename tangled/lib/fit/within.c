/* Tangled from chapters/appendices/absorbing.nw; edit that file. Checksum 2763845255. */
#include "within.h"
#include "solvers.h"
#include <linreg/kernels.h>
#include <linreg/vector.h>
#include <math.h>

void lr_centre_on_levels(const lr_levels *l, const size_t *list, size_t first,
                         lr_matrix F) {
    for (size_t j = 0; l != NULL && j < F.cols; j++) {
        const lr_dd *means = lr_level_means(l, j);
        double *x = lr_column(F, j);
        for (size_t i = 0; i < F.rows; i++) {
            size_t row = list != NULL ? list[first + i] : first + i;
            x[i] = lr_less_mean(x[i], means[l->of_row[row]]);
        }
    }
}

/* Sums of squares of a column, in a unit that keeps them in range: about its
 * levels' means, and of the values whose rounding can show there. */
typedef struct {
    double unit, within, exposed;
} within_sums;

/* Row i is share[i] of its level's weight so far, and adds gain[i] times its
 * squared deviation to the level's sum of squares. */
static void add_to_means(lr_levels *l, size_t j, const double *x,
                         const size_t *level, lr_matrix steps,
                         within_sums *sums) {
    const double *share = steps.data, *gain = lr_column(steps, 1);
    within_sums s = *sums;
    for (size_t i = 0; i < steps.rows; i++) {
        lr_dd *mean = lr_level_means(l, j) + level[i];
        double step = lr_less_mean(x[i], *mean);
        if (step != 0.0) {
            s.unit = s.unit > 0.0 ? s.unit : 1.0 / fabs(step);
            double a = s.unit * step, b = s.unit * x[i];
            s.within += gain[i] * a * a;
            s.exposed += gain[i] * (b * b + (b - a) * (b - a));
            *mean = lr_dd_add(*mean, (lr_dd){share[i] * step, 0.0});
        }
    }
    *sums = s;
    l->epsilon[j] =
        l->epsilon[j] > 0.0 ? l->epsilon[j] : lr_rounding_of(x, steps.rows);
}

static lr_status find_level_means(const lr_source *rows, lr_levels *l,
                                  within_sums *sums, lr_arena *work,
                                  lr_error *err) {
    size_t n = rows->cols, block = lr_block_rows(rows->rows, n);
    lr_matrix room = lr_new_matrix(work, block, n), F;
    lr_matrix steps = lr_new_matrix(work, block, 2);
    LR_TRY(lr_arena_status(work, err));
    for (size_t first = 0; first < rows->rows; first += block) {
        LR_TRY(lr_read_block(rows, first, room, &F, NULL, err));
        const size_t *level = l->of_row + first;
        steps.rows = F.rows;
        for (size_t i = 0; i < F.rows; i++) {
            double w = rows->weights != NULL ? rows->weights[first + i] : 1.0;
            double before = l->weight[level[i]];
            l->rows[level[i]]++;
            l->weight[level[i]] += w;
            LR_AT(steps, i, 0) = w / (before + w);
            LR_AT(steps, i, 1) = before * LR_AT(steps, i, 0);
        }
        for (size_t j = 0; j <= n; j++) {
            const double *x = j < n ? lr_column(F, j) : rows->y + first;
            add_to_means(l, j, x, level, steps, &sums[j]);
        }
    }
    return LR_OK;
}

typedef struct {
    const lr_source *rows;
    const lr_levels *levels;
} centred_rows;

static lr_status read_centred_rows(const void *context, size_t first,
                                   lr_matrix F, lr_matrix low, lr_error *err) {
    const centred_rows *c = context;
    lr_matrix given;
    (void)low;
    LR_TRY(lr_read_block(c->rows, first, F, &given, NULL, err));
    if (given.data != F.data) {
        lr_copy(given, F);
    }
    lr_centre_on_levels(c->levels, NULL, first, F);
    return LR_OK;
}

/* R = (Z B)' Z, where the problem's rows stand in for the centred features Z.
 */
static lr_status find_within_triangle(const lr_problem *s, lr_fit *fit,
                                      lr_levels *l, lr_arena *work,
                                      lr_error *err) {
    lr_matrix B = fit->ols->basis;
    size_t n = s->Z.cols;
    double *b = lr_new_vector(work, n), *q = lr_new_vector(work, s->Z.rows);
    l->R = lr_new_matrix(&fit->arena, B.cols, n);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_arena_status(&fit->arena, err));
    double unit = sqrt(s->weight / (double)s->Z.rows);
    for (size_t k = 0; k < B.cols; k++) {
        for (size_t j = 0; j < n; j++) {
            b[j] = LR_AT(B, j + 1, k) * s->scale[j] * unit;
        }
        lr_times(s->Z, b, q);
        lr_transpose_times(s->Z, q, b);
        for (size_t j = 0; j < n; j++) {
            LR_AT(l->R, k, j) = b[j] * s->scale[j] * unit;
        }
    }
    return LR_OK;
}

static lr_status solve_within(const lr_source *rows, lr_levels *l,
                              lr_fit_options o, lr_fit *fit, lr_arena *work,
                              lr_error *err) {
    size_t m = rows->rows, n = rows->cols;
    within_sums *sums = lr_new_array(work, n + 1, sizeof *sums);
    double *y = lr_copy_vector(work, rows->y, m),
           *rounding = lr_new_vector(work, n);
    LR_TRY(find_level_means(rows, l, sums, work, err));
    for (size_t i = 0; i < m; i++) {
        y[i] = lr_less_mean(y[i], lr_level_means(l, n)[l->of_row[i]]);
    }
    for (size_t j = 0; j < n; j++) {
        l->epsilon[j] = fmax(l->epsilon[j], o.rounding ? o.rounding[j] : 0.0);
        rounding[j] =
            fmax(l->epsilon[j] * sqrt(sums[j].exposed / sums[j].within), 0.0);
    }
    centred_rows context = {rows, l};
    lr_source centred = {
        m, n, y, rows->weights, .read = read_centred_rows, .context = &context};
    o = (lr_fit_options){.no_intercept = true, .rounding = rounding};
    lr_problem s;
    LR_TRY(lr_prepare_problem(centred, o, &s, work, err));
    LR_TRY(lr_fit_problem(&s, o, fit, work, err));
    LR_TRY(find_within_triangle(&s, fit, l, work, err));
    fit->ols->levels = l;
    fit->ols->rounding +=
        fmax(l->epsilon[n] * sqrt(sums[n].exposed) / sums[n].unit, 0.0);
    for (size_t g = 0; g < l->count; g++) {
        fit->rank += l->rows[g] > 0 ? 1 : 0;
    }
    fit->effective_df = (double)fit->rank;
    l->floor = 1e-28 * lr_weighted_length(y, rows->weights, m) +
               1e-30 * lr_weighted_length(rows->y, rows->weights, m);
    return lr_refine_within(rows, l, fit, work, err);
}

lr_status lr_fit_within(lr_source rows, const size_t *of_row, size_t count,
                        lr_fit_options o, lr_fit *fit, lr_error *err) {
    if (count == 0) {
        return lr_fit_source(rows, o, fit, err);
    }
    *fit = (lr_fit){.rows = rows.rows};
    lr_arena *arena = &fit->arena, work = {0};
    lr_levels l = {count, .of_row = of_row};
    l.rows = lr_new_array(arena, count, sizeof *l.rows);
    l.weight = lr_new_vector(arena, count);
    l.means = lr_new_array(arena, count, (rows.cols + 1) * sizeof *l.means);
    l.epsilon = lr_new_vector(arena, rows.cols + 1);
    l.intercept = lr_new_array(arena, count, sizeof *l.intercept);
    lr_levels *kept = lr_new_array(arena, 1, sizeof *kept);
    fit->residuals = lr_new_vector(arena, fit->rows);
    fit->weights =
        rows.weights ? lr_copy_vector(arena, rows.weights, fit->rows) : NULL;
    lr_status status = lr_arena_status(arena, err);
    if (status == LR_OK) {
        *kept = l;
        status = solve_within(&rows, kept, o, fit, &work, err);
    }
    lr_arena_free(&work);
    if (status != LR_OK) {
        lr_fit_free(fit);
    }
    return status;
}
