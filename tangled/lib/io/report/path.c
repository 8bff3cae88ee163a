/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 2371652394. */
#include "../../base/format.h"
#include "../model/json.h"
#include <csv.h>
#include <linreg/report.h>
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
