/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 2326582840. */
#include "../../base/format.h"
#include "../../fit/problem.h"
#include "../../analysis/warnings.h"
#include "json.h"
#include "../../analysis/names.h"
#include <csv.h>
#include <linreg/report.h>
#include <math.h>
#include <string.h>

static void write_name(const char *name, size_t number, json_t **seen,
                       FILE *out, lr_arena *arena) {
    bool formula = *name != '\0' && strchr("=+-@", *name) != NULL;
    char *safe = lr_new_text(arena, "%s%s", formula ? "'" : "", name);
    if (safe != NULL) {
        lr_make_printable(safe);
    }
    while (safe != NULL && json_object_get(*seen, safe) != NULL) {
        safe = lr_new_text(arena, "%s #%zu", safe, number);
    }
    if (safe == NULL) {
        return;
    }
    lr_json_set(seen, safe, json_null());
    if (strpbrk(safe, ",;\"") != NULL) {
        csv_fwrite(out, safe, strlen(safe));
    } else {
        fputs(safe, out);
    }
}

/* Those by which the penalty divided; 0 for a constant. */
static lr_status find_deviations(lr_prepared p, lr_path_report *r,
                                 lr_arena *arena, lr_error *err) {
    lr_problem s;
    lr_source source = lr_matrix_source(p.features, p.y, p.weights);
    LR_TRY(lr_prepare_problem(&source, r->options, &s, arena, err));
    lr_name_list constant = {0};
    r->deviations = s.scale;
    for (size_t t = 0; t < p.design.count; t++) {
        s.scale[t] = s.constant[t] ? 0.0 : s.scale[t] / sqrt((double)s.Z.rows);
        if (s.constant[t]) {
            lr_list_name(&constant, p.design.terms[t].name);
        }
    }
    if (constant.count > 0) {
        LR_NOTE(&r->warnings, arena, "a constant column gets no slope: %s",
                lr_join_names(&constant, arena));
    }
    return lr_arena_status(arena, err);
}

lr_status lr_follow_path(const lr_sample *s, lr_fit_options options,
                         lr_path_report *r, lr_arena *arena, lr_error *err) {
    lr_prepared p;
    lr_recipe recipe = s->recipe;
    recipe.no_intercept = options.no_intercept;
    LR_TRY(lr_prepare(s->rows, s->target, recipe, &p, arena, arena, err));
    if (p.design.count == 0) {
        return LR_FAIL(err, LR_INVALID, "there is no feature to penalise");
    }
    *r = (lr_path_report){.design = p.design, .options = options};
    lr_copy_notes(s->notes, &r->warnings, arena);
    lr_warn_of_design(&p.design, true, &r->warnings, arena);
    options.weights = p.weights;
    LR_TRY(lr_penalty_path(p.features, p.y, options, NULL, LR_STRENGTHS,
                           &r->path, arena, err));
    return find_deviations(p, r, arena, err);
}

lr_status lr_write_path(const lr_path_report *r, FILE *out, lr_error *err) {
    lr_matrix theta = r->path.theta;
    size_t first = r->options.no_intercept ? 1 : 0;
    lr_arena work = {0};
    json_t *seen = json_object();
    const char *name = r->options.penalty == LR_RIDGE ? "lambda" : "alpha";
    write_name(name, 0, &seen, out, &work);
    for (size_t j = first; j < theta.rows; j++) {
        name = j ? r->design.terms[j - 1].name : "(Intercept)";
        fputc(',', out);
        write_name(name, j, &seen, out, &work);
    }
    work.failed |= seen == NULL;
    json_decref(seen);
    for (size_t k = 0; k < theta.cols; k++) {
        lr_fprintf(out, "\n%.17g", r->path.strengths[k]);
        for (size_t j = first; j < theta.rows; j++) {
            lr_fprintf(out, ",%.17g", LR_AT(theta, j, k));
        }
    }
    fputc('\n', out);
    lr_status status = lr_arena_status(&work, err);
    lr_arena_free(&work);
    return status;
}
