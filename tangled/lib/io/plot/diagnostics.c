/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 2725932215. */
#include "../../infer/residuals.h"
#include "kinds.h"
#include "overlay.h"
#include <linreg/intervals.h>
#include <linreg/distributions.h>
#include <stdlib.h>

/* A value for each row. */
typedef struct {
    size_t count;
    double *target, *fitted, *residual, *standard, *quantile, *spread;
    lr_influence influence; /* all NULL under a penalty */
    lr_ranked *order;       /* by fitted value */
    const double *weights;
    lr_labels labels;
} rows_drawn;

typedef struct {
    const char *title, *guide;
    lr_axis x, y;
    bool trend;
} panel;

/* NaN comes last. */
static int compare_ranked(const void *first, const void *second) {
    double a = ((const lr_ranked *)first)->value,
           b = ((const lr_ranked *)second)->value;
    return isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : (a > b) - (a < b);
}

/* Returns how many of the values are not NaN. */
static size_t rank_rows(rows_drawn *d, const double *values) {
    size_t defined = 0;
    for (size_t i = 0; i < d->count; i++) {
        d->order[i] = (lr_ranked){values[i], i};
        defined += isnan(values[i]) ? 0 : 1;
    }
    qsort(d->order, d->count, sizeof *d->order, compare_ranked);
    return defined;
}

static lr_status gather(const lr_sample *s, const lr_report *r, rows_drawn *d,
                        lr_arena *work, lr_error *err) {
    const lr_fit *fit = &r->model.fit;
    size_t m = s->rows.count;
    *d = (rows_drawn){.count = m, .weights = fit->weights};
    double **vectors[] = {&d->fitted, &d->residual, &d->standard, &d->quantile,
                          &d->spread};
    for (size_t k = 0; k < 5; k++) {
        *vectors[k] = lr_new_vector(work, m);
    }
    d->order = lr_new_array(work, m, sizeof *d->order);
    LR_TRY(lr_gather_response(s->rows, &s->formula, &d->target, work, err));
    /* Equal rows get equal predictions, which y less the residual need not. */
    LR_TRY(lr_predict(&r->model, s->rows, d->fitted, err));
    if (!lr_is_penalised(r->asked.fit)) {
        LR_TRY(
            lr_model_influence(&r->model, s->rows, &d->influence, work, err));
    }
    const double *standardised = d->influence.standardised;
    for (size_t i = 0; i < m; i++) {
        d->residual[i] = fit->residuals[i];
        d->standard[i] = standardised ? standardised[i]
                                      : lr_weighted_residual(fit, i) /
                                            sqrt(r->score.rss / (double)m);
        d->spread[i] = sqrt(fabs(d->standard[i]));
    }
    size_t defined = rank_rows(d, d->standard);
    for (size_t k = 0; k < m; k++) {
        double chance = ((double)k + 0.5) / (double)defined;
        d->quantile[d->order[k].row] = lr_normal_quantile(chance);
    }
    d->labels = lr_choose_labels(
        s, standardised ? d->influence.cook : d->spread, work);
    rank_rows(d, d->fitted);
    return LR_OK;
}

/* The axes have been set. */
static void draw(const rows_drawn *d, const panel *p, const double *x,
                 const double *y, FILE *script) {
    if (d->labels.count == 0 && y != d->residual && y != d->target) {
        lr_fprintf(script, "set title '%s: undefined'\nplot NaN\n", p->title);
        return;
    }
    bool trend = p->trend && d->count >= 30;
    lr_write_labels(p->x, p->y, &d->labels, x, y, script);
    fputs("$cloud << e\n", script);
    lr_write_cloud(p->x, p->y, x, y, d->count, script);
    if (trend) {
        const double *weights = y == d->spread ? NULL : d->weights;
        fputs("$trend << e\n", script);
        lr_write_trend(p->x, p->y, d->order, y, weights, d->count, script);
    }
    lr_fprintf(script, "set title '%s'\nplot %s ls 4, $cloud ls 5%s\n",
               p->title, p->guide, trend ? ", $trend with lines ls 2" : "");
}

static void draw_last(const rows_drawn *d, const lr_report *r, lr_axis fitted,
                      lr_axis standard, FILE *script) {
    const char *target = r->model.target;
    if (d->influence.leverage == NULL) {
        panel p = {"Target against fit", "same(x)", fitted,
                   lr_axis_for(d->target, d->count, NAN), true};
        lr_fprintf(script, "same(x) = (x * %.17e + %.17e) / %.17e\n", p.x.unit,
                   p.x.origin - p.y.origin, p.y.unit);
        lr_write_axis('y', p.y, "", target, script);
        draw(d, &p, d->fitted, d->target, script);
        return;
    }
    panel p = {
        "Leverage (dashed: a Cook distance of 1)", "cook(x) ls 4, -cook(x)",
        lr_axis_for(d->influence.leverage, d->count, 0), standard, false};
    lr_fprintf(script, "set samples 400\nunit = %.17e\n", p.x.unit);
    lr_fprintf(script,
               "cook(x) = x > 0 && x * unit < 1 ? "
               "sqrt(%zu * (1 / x / unit - 1)) : NaN\n",
               r->model.fit.rank);
    lr_write_axis('x', p.x, "leverage", "", script);
    lr_write_axis('y', p.y, "standardised residual", "", script);
    draw(d, &p, d->influence.leverage, d->standard, script);
}

static void draw_all(const rows_drawn *d, const lr_report *r, FILE *script) {
    const char *target = r->model.target;
    lr_axis fitted = lr_axis_for(d->fitted, d->count, NAN);
    lr_axis standard = lr_axis_for(d->standard, d->count, 0);
    panel p = {"Residuals", "0", fitted, lr_axis_for(d->residual, d->count, 0),
               true};
    lr_write_axis('x', p.x, "fitted ", target, script);
    lr_write_axis('y', p.y, "residual", "", script);
    draw(d, &p, d->fitted, d->residual, script);

    p = (panel){"Normal quantiles", "x", lr_axis_for(d->quantile, d->count, 0),
                standard, false};
    lr_write_axis('x', p.x, "normal quantile", "", script);
    lr_write_axis('y', p.y, "standardised residual", "", script);
    draw(d, &p, d->quantile, d->standard, script);

    /* For normal errors, the root of the size averages 0.822. */
    p = (panel){"Spread", "0.822", fitted, lr_axis_for(d->spread, d->count, 0),
                true};
    lr_write_axis('x', p.x, "fitted ", target, script);
    lr_write_axis('y', p.y, "root of |standardised residual|", "", script);
    draw(d, &p, d->fitted, d->spread, script);
    draw_last(d, r, fitted, standard, script);
    fputs("unset multiplot\n", script);
}

lr_status lr_draw_diagnostics(lr_drawing job, lr_error *err) {
    rows_drawn d;
    LR_TRY(gather(job.sample, job.report, &d, job.work, err));
    lr_begin_script(job.picture, 900, 720, job.script);
    lr_fprintf(job.script,
               "set multiplot layout 2, 2 title '%s the rows that matter most' "
               "font ',12'\n",
               job.sample->id != NULL ? "Labels name"
                                      : "Numbers are the lines in the file of");
    draw_all(&d, job.report, job.script);
    return LR_OK;
}
