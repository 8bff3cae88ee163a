/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 2378853249. */
#include "slice.h"
#include "../../design/absorbed.h"
#include "../../design/inputs.h"
#include "overlay.h"
#include <linreg/vector.h>
#include <math.h>
#include <stdlib.h>

void lr_copy_cell(const lr_slice_column *c, size_t row) {
    if (c != NULL) {
        const lr_table_column *from = c->column;
        c->cell->values[0] = from->values ? from->values[row] : (double)NAN;
        c->cell->words[0] = from->words ? from->words[row] : NULL;
    }
}

size_t lr_level_in(const lr_slice *s, const lr_slice_column *c, size_t row) {
    size_t level = 0;
    if (c != NULL) {
        lr_find_level(&s->model->design, c->in, c->column, row, &level);
    }
    return level;
}

void lr_set_level(const lr_slice_column *c, size_t level) {
    if (c != NULL) {
        lr_copy_cell(c, c->examples[level]);
    }
}

static void find_median(lr_slice_column *c, lr_rows rows, lr_ranked *order) {
    size_t m = 0;
    for (size_t i = 0; i < rows.count; i++) {
        size_t row = lr_row(rows, i);
        order[m] = (lr_ranked){c->column->values[row], row};
        m += isnan(order[m].value) ? 0 : 1;
    }
    qsort(order, m, sizeof *order, lr_compare_numbers);
    c->typical = order[m > 0 ? (m - 1) / 2 : 0].row;
    c->varies = m > 0 && order[0].value < order[m - 1].value;
}

static void find_commonest(const lr_slice *s, lr_slice_column *c, lr_rows rows,
                           lr_arena *work) {
    size_t n = c->in->level_count, best = 0;
    size_t *tally = lr_new_array(work, n + 1, sizeof *tally);
    c->examples = lr_new_array(work, n + 1, sizeof *c->examples);
    for (size_t i = 0; i < rows.count && !work->failed; i++) {
        size_t level = lr_level_in(s, c, lr_row(rows, i));
        c->examples[level] = lr_row(rows, i);
        best = ++tally[level] > tally[best] ? level : best;
        c->typical = c->examples[best];
    }
    c->varies = n > 1;
}

static lr_status list_slice_columns(lr_slice *s, lr_rows rows, lr_arena *work,
                                    lr_error *err) {
    const lr_design *d = &s->model->design;
    size_t n = rows.table->count;
    lr_ranked *order = lr_new_array(work, rows.count, sizeof *order);
    lr_table_column *cells = lr_new_array(work, n, sizeof *cells);
    double *values = lr_new_vector(work, n);
    const char **words = lr_new_array(work, n, sizeof *words);
    s->columns = lr_new_array(work, d->input_count, sizeof *s->columns);
    LR_TRY(lr_arena_status(work, err));
    s->table = (lr_table){.rows = 1, .count = n, .columns = cells};
    for (size_t k = 0; k < n; k++) {
        const lr_table_column *from = &rows.table->columns[k];
        cells[k] = (lr_table_column){.name = from->name, .kind = from->kind};
    }
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        const lr_table_column *column = lr_column_of(rows.table, in->input);
        size_t k = column ? (size_t)(column - rows.table->columns) : 0;
        if (column != NULL && cells[k].values == NULL) {
            cells[k].values = &values[k];
            cells[k].words = &words[k];
            lr_slice_column *c = &s->columns[s->count++];
            *c = (lr_slice_column){in, column, .cell = &cells[k]};
            if (in->input.categorical) {
                find_commonest(s, c, rows, work);
            } else {
                find_median(c, rows, order);
            }
            lr_copy_cell(c, c->typical);
        }
    }
    return lr_arena_status(work, err);
}

/* With a limit of 0, it finds a numeric column. */
static lr_slice_column *first_free(const lr_slice *s, size_t most_levels) {
    for (lr_slice_column *c = s->columns; c < s->columns + s->count; c++) {
        if (lr_is_held(s, c) && c->in->input.categorical == (most_levels > 0) &&
            c->in->level_count <= most_levels) {
            return c;
        }
    }
    return NULL;
}

lr_status lr_cut_slice(const lr_model *model, lr_rows rows, lr_slice *s,
                       lr_arena *work, lr_error *err) {
    *s = (lr_slice){model, .a = lr_new_vector(work, model->design.count + 1)};
    LR_TRY(list_slice_columns(s, rows, work, err));
    s->across = first_free(s, 0);
    s->across = s->across ? s->across : first_free(s, LR_MOST_LEVELS_ACROSS);
    if (s->across != NULL) {
        s->by = first_free(s, LR_MOST_CURVES);
        lr_model *held = lr_new_array(work, 1, sizeof *held);
        LR_TRY(lr_arena_status(work, err));
        s->model = held; /* an absorbed category has too many levels to draw */
        return lr_hold_level(model, (lr_rows){&s->table, NULL, 1}, held, work,
                             err);
    }
    const lr_slice_column *c = first_free(s, LR_MOST_LEVELS);
    if (c != NULL) {
        return LR_FAIL(err, LR_INVALID,
                       "%.60s has %zu levels, and a plot of the fit has room "
                       "for %d",
                       c->column->name, c->in->level_count,
                       LR_MOST_LEVELS_ACROSS);
    }
    return LR_FAIL(err, LR_INVALID,
                   "the model has no column that varies, to plot the fit "
                   "against");
}

static bool is_determined(const lr_fit *fit, const double *a) {
    if (fit->ols == NULL || fit->rank > fit->cols) {
        return true;
    }
    lr_covariance unit = {.nu = 1, .root = fit->ols->basis};
    unit.null = fit->ols->null;
    unit.diagonal = fit->ols->diagonal;
    return !isnan(lr_standard_error(&unit, a));
}

lr_status lr_evaluate_slice(const lr_slice *s, double *y, double *error,
                            lr_error *err) {
    const lr_model *model = s->model;
    lr_matrix F = {s->a + 1, 1, model->design.count, 1};
    lr_rows row = {&s->table, NULL, 1};
    lr_status status = lr_design_matrix(&model->design, row, F, err);
    *y = NAN;
    if (status != LR_OK) {
        return status == LR_INVALID ? LR_OK : status;
    }
    LR_TRY(lr_fit_predict(&model->fit, F, y, err));
    s->a[0] = 1.0;
    lr_axpy(-1.0, model->fit.mean, s->a + 1, F.cols);
    *y = isfinite(*y) && is_determined(&model->fit, s->a) ? *y : (double)NAN;
    if (error != NULL) {
        *error = lr_standard_error(&model->covariance, s->a);
    }
    return LR_OK;
}
