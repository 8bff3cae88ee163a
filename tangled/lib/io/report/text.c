/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 1128139118. */
#include "../../base/format.h"
#include <linreg/report.h>
#include <math.h>
#include <utf8proc.h>

/* The columns that UTF-8 text takes up on a terminal. */
static int width_of(const char *text) {
    int width = 0;
    for (const utf8proc_uint8_t *at = (const void *)text; *at != '\0';) {
        utf8proc_int32_t c;
        utf8proc_ssize_t bytes = utf8proc_iterate(at, -1, &c);
        width += bytes > 0 ? utf8proc_charwidth(c) : 1;
        at += bytes > 0 ? bytes : 1;
    }
    return width;
}

static void write_value(FILE *out, int width, const char *name, double value) {
    fputs(name, out);
    int room = width - width_of(name) > 14 ? width - width_of(name) : 14;
    if (isnan(value) || value == 0.0) {
        lr_fprintf(out, "%*s", room, isnan(value) ? "undefined" : "0");
    } else {
        lr_fprintf(out, " %#*.7g", room - 1, value);
    }
}

static void write_line(FILE *out, int width, const char *name, double value) {
    write_value(out, width, name, value);
    fputc('\n', out);
}

static const char *p_text(double p, lr_arena *arena) {
    return p < 1e-300 ? "<1e-300" : lr_new_text(arena, "%#.2g", p);
}

static void write_test(lr_estimate e, FILE *out, lr_arena *arena) {
    if (isnan(e.error)) {
        lr_fprintf(out, " %10s", "undefined");
        return;
    }
    lr_fprintf(out, " %#10.4g", e.error);
    if (isnan(e.t)) {
        lr_fprintf(out, " %17s", "undefined");
    } else {
        const char *p = p_text(e.p, arena);
        lr_fprintf(out, fabs(e.t) < 1e3 ? " %8.2f" : " %8.2g", e.t);
        lr_fprintf(out, " %8s", p != NULL ? p : "");
    }
    lr_fprintf(out, " %#11.5g %#11.5g", e.low, e.high);
}

/* A name from a file, made safe for a terminal. */
static const char *printable(const char *name, lr_arena *arena) {
    char *copy = lr_new_text(arena, "%s", name);
    if (copy == NULL) {
        return "";
    }
    lr_make_printable(copy);
    return copy;
}

static void write_heading(const lr_report *r, FILE *out, lr_arena *arena) {
    const lr_fit *fit = &r->model.fit;
    lr_fit_options o = r->asked.fit;
    const char *penalty = lr_penalty_name(o);
    lr_fprintf(out, "%s fit of %s, by %s",
               penalty ? "Penalised" : "Least-squares",
               printable(r->model.target, arena), lr_solver_name(fit->solver));
    if (fit->solver == LR_GD || fit->solver == LR_SGD) {
        lr_fprintf(out, " in %zu pass%s", fit->iterations,
                   fit->iterations == 1 ? "" : "es");
    }
    fputs(r->streamed ? " in one pass" : "", out);
    if (r->model.weights != NULL) {
        lr_fprintf(out, ", weighted by %s", printable(r->model.weights, arena));
    }
    lr_fprintf(out, "\nRows: %zu used, %zu dropped. ", r->rows_used,
               r->rows_dropped);
    if (penalty == NULL) {
        lr_fprintf(out, "Rank: %zu. Residual degrees of freedom: %zu.\n",
                   fit->rank, r->rows_used - fit->rank);
    } else {
        lr_fprintf(out, "Effective coefficients: %.4g.\n", fit->effective_df);
        lr_fprintf(out, "Penalty: %s, with %s = %g", penalty,
                   o.penalty == LR_RIDGE ? "lambda" : "alpha", o.strength);
        if (o.penalty == LR_ELASTIC_NET) {
            lr_fprintf(out, " and an L1 ratio of %g", o.l1_ratio);
        }
        fputs(".\n", out);
    }
    if (r->has_errors && r->asked.errors == LR_CLUSTER) {
        size_t nu = r->model.covariance.nu;
        lr_fprintf(out, "Standard errors: clustered by %s, with t on %zu %s.\n",
                   printable(r->group, arena), nu,
                   nu == 1 ? "degree of freedom" : "degrees of freedom");
    } else if (r->has_errors && r->asked.errors != LR_CLASSICAL) {
        lr_fprintf(out, "Standard errors: robust (%s).\n",
                   lr_errors_name(r->asked.errors));
    }
}

static void write_terms(const lr_report *r, int width, FILE *out,
                        lr_arena *arena) {
    bool tests = r->has_errors && r->model.covariance.nu > 0;
    lr_fprintf(out, "\nTerm%*s", width - 4, "Estimate");
    if (tests) {
        lr_fprintf(out, " %10s %8s %8s %23s", "Std. error", "t", "p",
                   "95% interval");
    }
    for (size_t k = 0; k < r->count; k++) {
        const lr_coefficient *term = &r->terms[k];
        fputc('\n', out);
        write_value(out, width, printable(term->name, arena),
                    term->estimate.value);
        if (!term->identified) {
            fputs("  not identified", out);
        } else if (tests) {
            write_test(term->estimate, out, arena);
        }
    }
    fputs("\n\n", out);
}

static void write_measures(const lr_report *r, int width, FILE *out,
                           lr_arena *arena) {
    write_line(out, width, "MSE", r->score.mse);
    write_line(out, width, "RMSE", r->score.rmse);
    if (!r->streamed) {
        write_line(out, width, "MAE", r->score.mae);
    }
    write_line(out, width, "R-squared", r->score.r2);
    if (r->asked.fit.no_intercept) {
        write_line(out, width, "Uncentred R-squared", r->r2_uncentred);
    }
    if (r->has_errors) {
        write_line(out, width, "Adjusted R-squared", r->adjusted_r2);
        write_line(out, width, "Sigma", r->sigma);
    }
    const char *p = isnan(r->overall.p) ? NULL : p_text(r->overall.p, arena);
    if (p != NULL) {
        lr_fprintf(out,
                   "Are all slopes zero? F(%zu, %zu) = %.4g, with p %s%s.\n",
                   r->overall.q, r->overall.nu, r->overall.f,
                   *p == '<' ? "" : "= ", p);
    }
}

static void write_validation(const lr_report *r, int width, FILE *out,
                             lr_arena *arena) {
    lr_score s = r->validation.scores[r->validation.best];
    const char *group = r->group != NULL ? printable(r->group, arena) : NULL;
    if (r->outer_folds == 0) {
        lr_fprintf(out, "\nHeld-out scores, leaving out each %s",
                   group ? group : "row");
    } else {
        lr_fprintf(out, "\nHeld-out scores, from %zu folds%s%s",
                   r->outer_folds, group ? " by " : "", group ? group : "");
    }
    fputs(r->asked.choose ? "; the penalty was chosen again in each.\n" : ".\n",
          out);
    write_line(out, width, "Held-out MSE", s.mse);
    write_line(out, width, "Held-out RMSE", s.rmse);
    write_line(out, width, "Held-out R-squared", s.r2);
}

lr_status lr_write_text(const lr_report *r, FILE *out, lr_error *err) {
    int names = 12;
    for (size_t k = 0; k < r->count; k++) {
        int length = width_of(r->terms[k].name);
        names = length > names && length <= 40 ? length : names;
    }
    int width = names + (r->has_errors ? 14 : 16);
    bool wordy =
        r->has_errors || r->asked.fit.no_intercept || r->validation.count;
    int wider = wordy && width < 34 ? 34 : width;
    lr_arena arena = {0};
    write_heading(r, out, &arena);
    write_terms(r, r->has_errors ? width : wider, out, &arena);
    write_measures(r, wider, out, &arena);
    if (r->validation.count > 0) {
        write_validation(r, wider, out, &arena);
    }
    lr_status status = lr_arena_status(&arena, err);
    lr_arena_free(&arena);
    return status;
}
