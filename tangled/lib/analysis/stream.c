/* Tangled from chapters/23-speed.nw; edit that file. Checksum 1654801417. */
#include "../fit/solvers.h"
#include "../design/prepare.h"
#include "../design/stream-powers.h"
#include "names.h"
#include "select.h"
#include "warnings.h"
#include <linreg/vector.h>
#include <math.h>

typedef struct {
    lr_selection selection;
    lr_report *report;
    lr_sample sample; /* has only the names and the notes */
    size_t seen, absent, *gaps;
    const char **needed; /* the inputs, the target and any weights */
    size_t need_count;
    lr_tsqr digest, target; /* the second is of the target alone */
    lr_fit_options options;
    lr_stream_powers powers; /* has a design only if the degree is above 1 */
    bool shifted;
} stream;

static const char *keep(stream *s, const char *text) {
    return text != NULL ? lr_new_text(&s->report->arena, "%s", text) : NULL;
}

static lr_status list_needs(stream *s, const lr_sample *piece, lr_error *err) {
    lr_arena *arena = &s->report->arena;
    size_t n = piece->recipe.count;
    s->needed = lr_new_array(arena, n + 2, sizeof *s->needed);
    s->gaps = lr_new_array(arena, n + 2, sizeof *s->gaps);
    LR_TRY(lr_arena_status(arena, err));
    for (size_t j = 0; j < n; j++) {
        if (piece->recipe.inputs[j].categorical) {
            return LR_FAIL(
                err, LR_INVALID,
                "%.60s is a category, and --stream takes only numbers; "
                "leave it out with --ignore",
                piece->recipe.inputs[j].name);
        }
        s->needed[j] = keep(s, piece->recipe.inputs[j].name);
    }
    s->needed[n] = s->sample.target = keep(s, piece->target);
    s->needed[n + 1] = s->sample.recipe.weights =
        keep(s, piece->recipe.weights);
    s->need_count = piece->recipe.weights != NULL ? n + 2 : n + 1;
    return lr_arena_status(arena, err);
}

static lr_status complete_rows(stream *s, const lr_table *table, lr_rows *rows,
                               lr_arena *work, lr_error *err) {
    size_t *list = lr_new_array(work, table->rows, sizeof *list);
    bool *dropped = lr_new_array(work, table->rows, sizeof *dropped);
    double *weights;
    lr_rows all = {table, NULL, table->rows};
    LR_TRY(lr_gather(all, s->sample.recipe.weights, &weights, work, err));
    LR_TRY(lr_arena_status(work, err));
    for (size_t j = 0; j < s->need_count; j++) {
        const double *x = lr_find_column(table, s->needed[j])->values;
        for (size_t i = 0; i < table->rows; i++) {
            if (isnan(x[i]) && (weights == NULL || weights[i] != 0.0)) {
                if (s->selection.missing == LR_REFUSE) {
                    return LR_FAIL(err, LR_INVALID,
                                   "line %zu: %.60s is missing",
                                   table->lines[i], s->needed[j]);
                }
                s->gaps[j]++;
                dropped[i] = true;
            }
        }
    }
    *rows = (lr_rows){table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        bool absent = weights != NULL && weights[i] == 0.0;
        s->absent += absent ? 1 : 0;
        list[rows->count] = i;
        rows->count += absent || dropped[i] ? 0 : 1;
    }
    s->seen += table->rows;
    return LR_OK;
}

/* The first rows settle the design, and the first shifts of any powers. */
static lr_status begin(stream *s, lr_prepared *p, lr_error *err) {
    lr_report *r = s->report;
    bool intercept = !s->options.no_intercept, powers = p->design.degree > 1;
    s->shifted = powers && intercept && !lr_is_penalised(s->options);
    double *unused;
    LR_TRY(s->shifted ? lr_shift_prepared(p, &unused, &r->arena, err) : LR_OK);
    r->model.design = p->design;
    LR_TRY(powers ? lr_start_powers(&s->powers, &r->model.design, &s->digest,
                                    &r->model.arena, err)
                  : LR_OK);
    LR_TRY(lr_tsqr_start(&s->target, 0, true, false, &r->arena, err));
    return lr_tsqr_start(&s->digest, r->model.design.count, intercept, false,
                         &r->arena, err);
}

static lr_status add_piece(stream *s, const lr_table *table, lr_arena *work,
                           lr_error *err) {
    lr_report *r = s->report;
    lr_sample piece = {0};
    LR_TRY(lr_select(table, s->selection, &piece, work, err));
    LR_TRY(s->needed == NULL ? list_needs(s, &piece, err) : LR_OK);
    for (const lr_note *note = table->notes.first; note; note = note->next) {
        lr_add_note(&s->sample.notes, &r->arena, keep(s, note->text));
    }
    for (size_t j = 0; j < piece.recipe.count; j++) {
        /* A column that was empty so far may now be text. */
        const lr_table_column *column;
        LR_TRY(lr_column_for(table, (lr_input){.name = s->needed[j]}, &column,
                             err));
    }
    LR_TRY(complete_rows(s, table, &piece.rows, work, err));
    if (piece.rows.count == 0) {
        return LR_OK;
    }
    lr_prepared p;
    bool first = s->digest.rows == 0;
    piece.recipe.count = first ? piece.recipe.count : 0;
    LR_TRY(lr_prepare_rows(piece.rows, piece.target, piece.recipe, &p,
                           first ? &r->model.arena : work, work, err));
    LR_TRY(first ? begin(s, &p, err) : LR_OK);
    p.design = r->model.design;
    lr_source source = lr_prepared_source(&p);
    LR_TRY(lr_tsqr_add(&s->digest, &source, err));
    if (s->powers.design != NULL) {
        lr_watch_powers(&s->powers, p.rows);
    }
    LR_TRY(s->shifted ? lr_move_powers(&s->powers, false, err) : LR_OK);
    source =
        lr_matrix_source((lr_matrix){p.y, p.rows.count, 0, 1}, p.y, p.weights);
    return lr_tsqr_add(&s->target, &source, err);
}

static lr_status take_piece(const lr_table *table, void *context,
                            lr_error *err) {
    stream *s = context;
    lr_arena work = {0};
    lr_status status = add_piece(s, table, &work, err);
    lr_arena_free(&work);
    if (s->report->asked.progress != NULL) {
        s->report->asked.progress(s->seen, 0);
    }
    return status;
}

static void note_drops(stream *s) {
    lr_arena *arena = &s->report->arena;
    lr_name_list blamed = {0};
    for (size_t j = 0; j < s->need_count; j++) {
        if (s->gaps[j] > 0) {
            lr_list_name(&blamed, lr_new_text(arena, "%s (%zu)", s->needed[j],
                                              s->gaps[j]));
        }
    }
    lr_note_absent(&s->sample, s->absent, s->seen, arena);
    lr_note_dropped(&s->sample, s->seen - s->absent - s->digest.rows, s->seen,
                    lr_join_names(&blamed, arena), arena);
}

static lr_status solve(stream *s, lr_fit_options o, lr_error *err) {
    lr_report *r = s->report;
    lr_problem problem;
    lr_fit_free(&r->model.fit);
    r->model.fit.rows = s->digest.rows;
    LR_TRY(lr_tsqr_problem(&s->digest, o, &problem, &r->arena, err));
    return lr_fit_problem(&problem, o, &r->model.fit, &r->arena, err);
}

/* As in memory, dependent columns need the raw powers, at no loss of rank. */
static lr_status solve_powers(stream *s, lr_error *err) {
    lr_model *model = &s->report->model;
    lr_fit_options o = s->options;
    LR_TRY(lr_drop_redundant_powers(&s->powers, o.no_intercept, &model->arena,
                                    err));
    size_t rank = model->design.count;
    if (s->shifted) {
        double *rounding = lr_new_vector(&model->arena, rank);
        LR_TRY(lr_arena_status(&model->arena, err));
        lr_rounding_of_powers(&s->powers, rounding);
        o.rounding = rounding;
        LR_TRY(solve(s, o, err));
        if (model->fit.rank == rank + 1) {
            return LR_OK;
        }
        rank = model->fit.rank;
        LR_TRY(lr_move_powers(&s->powers, true, err));
    }
    LR_TRY(solve(s, s->options, err));
    if (!lr_is_penalised(o) && model->fit.rank < rank) {
        return LR_FAIL(
            err, LR_SINGULAR,
            "these powers are dependent, or rounding cannot tell them "
            "apart; lower the degree, or leave out --stream");
    }
    return LR_OK;
}

static lr_status conclude(stream *s, lr_error *err) {
    lr_report *r = s->report;
    lr_fit *fit = &r->model.fit;
    if (s->digest.rows == 0) {
        return LR_FAIL(err, LR_INVALID,
                       "no row is complete, with a weight above 0");
    }
    note_drops(s);
    r->rows_used = s->digest.rows;
    r->rows_dropped = s->seen - r->rows_used;
    lr_problem y;
    LR_TRY(
        lr_tsqr_problem(&s->target, (lr_fit_options){0}, &y, &r->arena, err));
    double spread = fabs(y.y[0]) * sqrt(y.weight);
    double length = hypot(spread, y.y_mean * sqrt(y.weight));
    double mean_weight = y.weight / (double)r->rows_used;
    LR_TRY(lr_check_target(length / sqrt(mean_weight), err));
    LR_TRY(s->powers.design ? solve_powers(s, err) : solve(s, s->options, err));
    LR_TRY(lr_name_model(&r->model, s->sample.target, s->sample.recipe.weights,
                         err));
    r->score =
        lr_score_sums(fit->miss * fit->miss, spread * spread, NAN, y.weight);
    return lr_finish_report(&s->sample, length * length, r, err);
}

lr_status lr_stream_and_report(FILE *file, lr_table_options format,
                               lr_selection selection, lr_analysis asked,
                               lr_report *r, lr_error *err) {
    *r = (lr_report){.asked = asked, .streamed = true};
    if (asked.validate || asked.choose || asked.errors != LR_CLASSICAL ||
        asked.fit.solver != LR_AUTO || selection.missing == LR_FILL ||
        selection.group != NULL) {
        return LR_FAIL(
            err, LR_INVALID,
            "one pass cannot validate, group, find robust errors or medians, "
            "or use a named solver");
    }
    stream s = {.selection = selection, .report = r, .options = asked.fit};
    lr_status status = lr_scan_table(file, format, take_piece, &s, err);
    if (asked.progress != NULL) {
        asked.progress(s.seen, s.seen);
    }
    status = status == LR_OK ? conclude(&s, err) : status;
    if (status != LR_OK) {
        lr_report_free(r);
    }
    return status;
}
