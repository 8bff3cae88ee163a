/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 1490449222. */
#include "kinds.h"
#include "overlay.h"
#include <linreg/diagnostics.h>
#include <linreg/intervals.h>
#include <math.h>

typedef struct {
    size_t count, places[LR_MOST_PANELS]; /* the count may pass the limit */
    bool no_categories, dependent;
} panel_list;

static bool has_category(const lr_design *d, const lr_design_column *c) {
    bool found = false;
    for (size_t k = 0; k < c->degree; k++) {
        found |= d->inputs[c->factors[k].input].input.categorical;
    }
    return found;
}

static panel_list list_panels(const lr_model *model, bool no_categories) {
    const lr_design *d = &model->design;
    panel_list l = {.no_categories = no_categories};
    for (size_t t = 0; t < d->count; t++) {
        bool wanted = !no_categories || !has_category(d, &d->terms[t]);
        l.dependent |= wanted && !model->fit.identified[t + 1];
        if (wanted && model->fit.identified[t + 1] &&
            l.count++ < LR_MOST_PANELS) {
            l.places[l.count - 1] = t + 1;
        }
    }
    return l;
}

static lr_status choose_panels(const lr_report *r, panel_list *l,
                               lr_error *err) {
    if (lr_is_penalised(r->asked.fit)) {
        return LR_FAIL(err, LR_INVALID,
                       "added-variable plots need a fit with no penalty");
    }
    *l = list_panels(&r->model, false);
    size_t all = l->count;
    if (all == 0) {
        return LR_FAIL(err, LR_INVALID,
                       "the model has no %s, so no added-variable plot",
                       l->dependent ? "column that is independent of the others"
                                    : "feature");
    }
    *l = all > LR_MOST_PANELS ? list_panels(&r->model, true) : *l;
    if (l->count == 0 || l->count > LR_MOST_PANELS) {
        return LR_FAIL(err, LR_INVALID,
                       "the model has %zu columns, and there is room for %d "
                       "added-variable plots",
                       all, LR_MOST_PANELS);
    }
    return LR_OK;
}

/* `room` has three columns, and a row for each row. */
static lr_status draw_panel(lr_drawing job, size_t place, lr_influence f,
                            lr_matrix room, lr_error *err) {
    const lr_model *model = &job.report->model;
    const lr_fit *fit = &model->fit;
    double *x = room.data, *y = lr_column(room, 1), *moves = lr_column(room, 2);
    LR_TRY(lr_added_variable(model, job.sample->rows, place, x, y, err));
    for (size_t i = 0; i < fit->rows; i++) {
        double root = fit->weights != NULL ? sqrt(fit->weights[i]) : 1.0;
        moves[i] = fabs(root * x[i]) * sqrt(f.cook[i] / f.leverage[i]);
    }
    lr_labels labels = lr_choose_labels(job.sample, moves, job.work);
    lr_axis across = lr_axis_for(x, fit->rows, 0);
    lr_axis up = lr_axis_for(y, fit->rows, 0);
    lr_write_axis('x', across, "", model->design.terms[place - 1].name,
                  job.script);
    lr_write_axis('y', up, "", model->target, job.script);
    lr_write_labels(across, up, &labels, x, y, job.script);
    fputs("$cloud << e\n", job.script);
    lr_write_cloud(across, up, x, y, fit->rows, job.script);
    lr_fprintf(job.script,
               "set title 'slope %.4g'\n"
               "plot 0 ls 4, $cloud ls 5, %.17e * x ls 2\n",
               model->theta[place],
               model->theta[place] * across.unit / up.unit);
    return LR_OK;
}

lr_status lr_draw_added(lr_drawing job, lr_error *err) {
    panel_list l;
    lr_influence f;
    lr_rows rows = job.sample->rows;
    LR_TRY(choose_panels(job.report, &l, err));
    lr_matrix room = lr_new_matrix(job.work, rows.count, 3);
    LR_TRY(lr_model_influence(&job.report->model, rows, &f, job.work, err));
    int wide = l.count == 3 ? 3 : (int)ceil(sqrt((double)l.count));
    int tall = ((int)l.count + wide - 1) / wide;
    lr_begin_script(job.picture, wide > 1 ? 450 * wide : 640,
                    (wide > 1 ? 350 * tall : 420) + 60, job.script);
    lr_fprintf(job.script,
               "set multiplot layout %d, %d title \"Each axis shows what the "
               "other columns leave unexplained\\n%s the rows that move each "
               "slope most%s%s\" font ',13'\n",
               tall, wide,
               job.sample->id != NULL ? "Labels name"
                                      : "Numbers are the lines in the file of",
               l.no_categories ? "\\nThe columns of categories are not shown"
                               : "",
               l.dependent ? "\\nDependent columns are not shown" : "");
    for (size_t k = 0; k < l.count; k++) {
        LR_TRY(draw_panel(job, l.places[k], f, room, err));
    }
    fputs("unset multiplot\n", job.script);
    return LR_OK;
}
