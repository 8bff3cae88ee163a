/* Tangled from chapters/A5-report.nw; edit that file. Checksum 1494115387. */
#include <csv.h>
#include <linreg/path.h>
#include <linreg/report.h>
#include <string.h>

#define STRENGTHS 100

static void write_name(const char *name, FILE *out, lr_arena *arena) {
    bool formula = *name != '\0' && strchr("=+-@", *name) != NULL;
    char *safe = lr_new_text(arena, "%s%s", formula ? "'" : "", name);
    if (safe == NULL) {
        return;
    }
    lr_make_printable(safe);
    if (strpbrk(safe, ",;\"") != NULL) {
        csv_fwrite(out, safe, strlen(safe));
    } else {
        fputs(safe, out);
    }
}

lr_status lr_write_path(const lr_sample *s, lr_fit_options options, FILE *out,
                        lr_arena *arena, lr_error *err) {
    lr_prepared p;
    lr_path path;
    LR_TRY(lr_prepare(s->rows, s->target, s->recipe, &p, arena, arena, err));
    if (p.design.count == 0) {
        return LR_FAIL(err, LR_INVALID, "there is no feature to penalise");
    }
    options.weights = p.weights;
    LR_TRY(lr_penalty_path(p.features, p.y, options, NULL, STRENGTHS, &path,
                           arena, err));
    size_t first = options.no_intercept ? 1 : 0;
    fputs(options.penalty == LR_RIDGE ? "lambda" : "alpha", out);
    for (size_t j = first; j < path.theta.rows; j++) {
        fputc(',', out);
        write_name(j ? p.design.terms[j - 1].name : "(Intercept)", out, arena);
    }
    for (size_t k = 0; k < STRENGTHS; k++) {
        fprintf(out, "\n%.17g", path.strengths[k]);
        for (size_t j = first; j < path.theta.rows; j++) {
            fprintf(out, ",%.17g", LR_AT(path.theta, j, k));
        }
    }
    fputc('\n', out);
    return lr_arena_status(arena, err);
}
