/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 3825009722. */
#include "../../design/inputs.h"
#include "kinds.h"
#include "overlay.h"
#include "slice.h"
#include <linreg/distributions.h>
#include <math.h>
#include <string.h>

#define STEPS 800

/* One level's rows, and the fit along the axis. NaN is not drawn. */
typedef struct {
    size_t level, count, steps;
    double *x, *y;
    double at[STEPS], mean[STEPS], reach[STEPS];
    bool has_mean, has_band;
} series;

typedef struct {
    lr_drawing job;
    lr_slice slice;
    bool levels;   /* the axis is a category's */
    bool adjusted; /* some column is held */
    bool gaps, has_mean, has_band;
    series *series;
    size_t count;
    lr_axis x, y;
} fit_plot;

static size_t level_at(const lr_slice_column *c, size_t k) {
    return c != NULL && c->in->order != NULL ? c->in->order[k] : k;
}

/* Where series g stands, beside the others, at the kth level of the axis. */
static double dodged(const fit_plot *p, size_t k, size_t g) {
    return (double)k + 0.8 * (((double)g + 0.5) / (double)p->count - 0.5);
}

static double level_position(const fit_plot *p, size_t row, size_t g) {
    size_t level = lr_level_in(&p->slice, p->slice.across, row), k = 0;
    while (level_at(p->slice.across, k) != level) {
        k++;
    }
    double jitter = fmod(0.6180339887 * (double)row, 1) - 0.5;
    return dodged(p, k, g) + jitter * 0.45 / (double)p->count;
}

static lr_status place_rows(fit_plot *p, size_t g, const double *x,
                            const double *y, lr_error *err) {
    lr_rows rows = p->job.sample->rows;
    const lr_slice *s = &p->slice;
    series *c = &p->series[g];
    for (size_t i = 0; i < rows.count; i++) {
        size_t row = lr_row(rows, i);
        if (lr_level_in(s, s->by, row) == c->level) {
            double height = y[i];
            if (p->adjusted) {
                lr_copy_cell(s->across, row);
                LR_TRY(lr_evaluate_slice(s, &height, NULL, err));
                height += s->model->fit.residuals[i];
            }
            c->x[c->count] = p->levels ? level_position(p, row, g) : x[i];
            c->y[c->count] = height;
            c->count += isfinite(height) ? 1 : 0;
            p->gaps |= !isfinite(height);
        }
    }
    return LR_OK;
}

static lr_status trace_fit(fit_plot *p, size_t g, lr_error *err) {
    const lr_report *r = p->job.report;
    const lr_slice_column *across = p->slice.across;
    series *c = &p->series[g];
    double low = INFINITY, high = -(double)INFINITY;
    for (size_t i = 0; i < c->count; i++) {
        low = fmin(low, c->x[i]);
        high = fmax(high, c->x[i]);
    }
    double nu = (double)r->model.covariance.nu;
    double t_star = lr_t_critical(1.0 - r->asked.level, nu);
    c->steps = p->levels ? across->in->level_count : (low < high ? STEPS : 0);
    for (size_t k = 0; k < c->steps; k++) {
        double share = (double)k / (STEPS - 1), error = NAN;
        c->at[k] = p->levels ? dodged(p, k, g) : low + share * (high - low);
        if (p->levels) {
            lr_set_level(across, level_at(across, k));
        } else {
            across->cell->words[0] = NULL;
            across->cell->values[0] =
                across->in->input.log ? exp(c->at[k]) : c->at[k];
        }
        LR_TRY(lr_evaluate_slice(&p->slice, &c->mean[k],
                                 r->has_errors ? &error : NULL, err));
        c->reach[k] = t_star * error;
        c->has_mean |= isfinite(c->mean[k]);
        c->has_band |= isfinite(c->mean[k] + c->reach[k]);
        p->gaps |= !isfinite(c->mean[k]);
    }
    p->has_mean |= c->has_mean;
    p->has_band |= c->has_band;
    return LR_OK;
}

/* A curve or a band may run off the page, but cannot squash the rows flat. */
static lr_axis span_heights(const fit_plot *p, const double *y, size_t m) {
    double ends[] = {NAN, NAN};
    for (size_t i = 0; i < m; i++) {
        ends[0] = fmin(ends[0], y[i]);
        ends[1] = fmax(ends[1], y[i]);
    }
    double lowest = 2 * ends[0] - ends[1], highest = 2 * ends[1] - ends[0];
    for (const series *c = p->series; c < p->series + p->count; c++) {
        for (size_t k = 0; k < c->steps; k++) {
            double reach = fmax(c->reach[k], 0.0);
            ends[0] = fmax(fmin(ends[0], c->mean[k] - reach), lowest);
            ends[1] = fmin(fmax(ends[1], c->mean[k] + reach), highest);
        }
    }
    return lr_axis_for(ends, 2, NAN);
}

static lr_status gather_series(fit_plot *p, lr_error *err) {
    const lr_sample *sample = p->job.sample;
    const lr_slice *s = &p->slice;
    lr_arena *work = p->job.work;
    size_t m = sample->rows.count, placed = 0;
    p->levels = s->across->in->input.categorical;
    p->count = s->by != NULL ? s->by->in->level_count : 1;
    p->series = lr_new_array(work, p->count, sizeof *p->series);
    double *x = lr_new_vector(work, m), *y;
    lr_matrix points = lr_new_matrix(work, m, 2);
    LR_TRY(lr_arena_status(work, err));
    LR_TRY(lr_gather_response(sample->rows, &sample->formula, &y, work, err));
    if (!p->levels) {
        LR_TRY(lr_evaluate_input(&s->model->design, s->across->in,
                                 s->across->column, sample->rows, x, err));
    }
    for (size_t j = 0; j < s->count; j++) {
        p->adjusted |= lr_is_held(s, &s->columns[j]);
    }
    for (size_t g = 0; g < p->count; g++) {
        series *c = &p->series[g];
        c->level = level_at(s->by, g);
        c->x = lr_column(points, 0) + placed;
        c->y = lr_column(points, 1) + placed;
        lr_set_level(s->by, c->level);
        LR_TRY(place_rows(p, g, x, y, err));
        LR_TRY(trace_fit(p, g, err));
        placed += c->count;
    }
    p->x = lr_axis_for(points.data, placed, NAN);
    p->y = span_heights(p, lr_column(points, 1), placed);
    return LR_OK;
}

static void write_dates(fit_plot *p, FILE *script) {
    p->x = (lr_axis){p->x.low, p->x.high, 0.0, 1.0 / 86400, true};
    double days = p->x.high - p->x.low;
    lr_fprintf(script, "set xrange [%.12g:%.12g]\nset xtics time ",
               lr_place_on(p->x, p->x.low), lr_place_on(p->x, p->x.high));
    fputs(days < 14 ? "86400" : "autofreq", script);
    fputs(days > 5000 ? " format '%Y'\n"
                      : " format '%Y-%m-%d' rotate by 90 right\n",
          script);
    fputs("unset mxtics\n", script);
}

static void write_levels(fit_plot *p, FILE *script) {
    const lr_learned *in = p->slice.across->in;
    size_t n = in->level_count, longest = 0;
    p->x = (lr_axis){-0.5, (double)n - 0.5, 0.0, 1.0, false};
    lr_fprintf(script, "set xrange [-0.5:%g]\nset xtics (", p->x.high);
    for (size_t k = 0; k < n; k++) {
        const char *level = in->levels[level_at(p->slice.across, k)];
        longest = strlen(level) > longest ? strlen(level) : longest;
        lr_write_string(level, LR_LONGEST_LABEL, true, script);
        lr_fprintf(script, " %zu%s", k, k + 1 < n ? ", " : ")");
    }
    fputs((longest + 1) * n > 80 ? " rotate by 90 right\n" : "\n", script);
}

static void write_fit_axes(fit_plot *p, FILE *script) {
    const lr_learned *in = p->slice.across->in;
    const char *name = lr_input_name(in->input, p->job.work);
    lr_write_axis('y', p->y, p->adjusted ? "adjusted " : "",
                  p->slice.model->target, script);
    if (p->levels) {
        write_levels(p, script);
    } else if (in->dates && !in->input.log) {
        write_dates(p, script);
    } else {
        lr_write_axis('x', p->x, "", name, script);
        return;
    }
    fputs("set xlabel ", script);
    lr_write_label(name, script);
    fputc('\n', script);
}

static void write_held(const lr_slice *s, FILE *script) {
    size_t room = 0, unnamed = 0;
    for (const lr_slice_column *c = s->columns; c < s->columns + s->count;
         c++) {
        char buffer[LR_LEVEL_BYTES];
        if (!lr_is_held(s, c) || room > 50) {
            unnamed += lr_is_held(s, c) ? 1 : 0;
            continue;
        }
        const char *value = lr_level_of(c->column, c->typical, buffer);
        if (!c->in->input.categorical && !c->in->dates) {
            lr_snprintf(buffer, sizeof buffer, "%g",
                        c->column->values[c->typical]);
            value = buffer;
        }
        fputs(room ? " . ', ' . " : " . \"\\nFit and rows adjusted to \" . ",
              script);
        lr_write_label(c->column->name, script);
        fputs(" . ' = ' . ", script);
        if (c->in->dates) {
            lr_fprintf(script, "strftime('%%Y-%%m-%%d', %.17e)",
                       86400 * c->column->values[c->typical]);
        } else {
            lr_write_label(value, script);
        }
        room += strlen(c->column->name) + strlen(value) + 5;
    }
    if (unnamed > 0) {
        lr_fprintf(script, " . ', and %zu more at typical values'", unnamed);
    }
}

static void write_fit_title(const fit_plot *p, FILE *script) {
    const lr_report *r = p->job.report;
    const char *penalty = lr_penalty_name(r->asked.fit);
    lr_fprintf(script, "set title font ',13' 'The %s fit'",
               penalty != NULL ? penalty : "least-squares");
    if (r->model.weights != NULL) {
        fputs(" . ', weighted by ' . ", script);
        lr_write_label(r->model.weights, script);
    }
    if (p->has_band) {
        lr_fprintf(script, " . ', with %s%g%% confidence %s (%s errors)'",
                   p->levels ? "" : "a pointwise ", 100 * r->asked.level,
                   p->levels ? "intervals" : "band",
                   lr_errors_name(r->model.covariance.kind));
    } else if (r->has_errors && r->model.covariance.kind == LR_CLUSTER) {
        fputs(" . ', with no band, since one cluster alone decides it'",
              script);
    } else if (r->has_errors) {
        fputs(" . ', whose standard error is undefined here'", script);
    } else {
        fputs(" . ', which has no standard errors'", script);
    }
    write_held(&p->slice, script);
    if (p->gaps) {
        fputs(" . \"\\nWhat the data do not determine is left out\"", script);
    }
    fputc('\n', script);
}

/* A blank line breaks a curve. */
static void write_fit_data(const fit_plot *p, const series *c, bool band) {
    for (size_t k = 0; k < c->steps; k++) {
        double y = c->mean[k], reach = band ? c->reach[k] : 0.0;
        if (isfinite(y + reach)) {
            lr_fprintf(p->job.script, "%.12g %.6g %.6g %.6g",
                       lr_place_on(p->x, c->at[k]), lr_place_on(p->y, y),
                       lr_place_on(p->y, y - reach),
                       lr_place_on(p->y, y + reach));
        }
        fputc('\n', p->job.script);
    }
    fputs("e\n", p->job.script);
}

static void write_fit_styles(const fit_plot *p, size_t g, FILE *script) {
    const series *c = &p->series[g];
    const int marks[] = {7, 5, 9, 6, 4, 8};
    const char *dashes = g < 3 ? "solid" : "(1, 3)";
    size_t hue = p->count > 1 ? g : 1;
    if (c->count > 0) {
        lr_fprintf(script,
                   ", '-' lc rgb '#60' . hue(%zu)[2:7] pt %d ps 0.5 notitle", g,
                   marks[g]);
    }
    if (c->has_band && p->levels) {
        fputs(", '-' with yerrorbars lc rgb 'black' lw 1.6 pt -1 notitle",
              script);
    } else if (c->has_band) {
        lr_fprintf(
            script,
            ", '-' using 1:3:4 with filledcurves lc rgb hue(%zu) notitle", hue);
    }
    if (c->has_mean && p->levels) {
        fputs(", '-' lc rgb 'black' pt 13 ps 0.9 notitle", script);
    } else if (c->has_mean) {
        lr_fprintf(script,
                   ", '-' with lines lc rgb hue(%zu) lw 2.2 dt %s notitle", hue,
                   dashes);
    }
    if (p->slice.by != NULL) {
        lr_fprintf(
            script,
            ", keyentry with %s lc rgb hue(%zu) lw 2.2 dt %s pt %d ps 0.7 "
            "title ",
            p->levels ? "points" : "linespoints", g, dashes, marks[g]);
        lr_write_label(p->slice.by->in->levels[c->level], script);
    }
}

lr_status lr_draw_fit(lr_drawing job, lr_error *err) {
    fit_plot p = {.job = job};
    FILE *script = job.script;
    LR_TRY(lr_cut_slice(&job.report->model, job.sample->rows, &p.slice,
                        job.work, err));
    LR_TRY(gather_series(&p, err));
    if (!p.has_mean) {
        return LR_FAIL(err, LR_INVALID,
                       "the data do not determine the fit as %.60s varies and "
                       "the other columns stay fixed",
                       p.slice.across->column->name);
    }
    lr_begin_script(job.picture, 900, 600, script);
    write_fit_axes(&p, script);
    write_fit_title(&p, script);
    if (p.slice.by != NULL) {
        fputs("set key outside right top Left reverse samplen 4 title ",
              script);
        lr_write_label(p.slice.by->column->name, script);
        fputc('\n', script);
    }
    fputs("plot NaN notitle", script);
    for (size_t g = 0; g < p.count; g++) {
        write_fit_styles(&p, g, script);
    }
    fputc('\n', script);
    for (const series *c = p.series; c < p.series + p.count; c++) {
        if (c->count > 0) {
            lr_write_cloud(p.x, p.y, c->x, c->y, c->count, script);
        }
        if (c->has_band) {
            write_fit_data(&p, c, true);
        }
        if (c->has_mean) {
            write_fit_data(&p, c, false);
        }
    }
    return LR_OK;
}
