/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 869532483. */
#include "command.h"
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static lr_status write_model(const void *context, FILE *out, lr_error *err) {
    const results *r = context;
    return lr_write_model(&r->report->model, out, err);
}

static lr_status write_rows(const void *context, FILE *out, lr_error *err) {
    const results *r = context;
    return lr_write_rows(r->sample, r->report, out, err);
}

static lr_status draw(const results *r, const char *path, lr_error *err) {
    const request *q = r->request;
    FILE *script = tmpfile();
    if (script == NULL) {
        return LR_FAIL(err, LR_IO, "no temporary file: %s", strerror(errno));
    }
    lr_status status =
        r->report
            ? lr_plot(r->sample, r->report, q->show, q->picture, script, err)
            : lr_plot_path(r->path, q->picture, script, err);
    status = status == LR_OK ? run_gnuplot(script, path, err) : status;
    fclose(script);
    return status;
}

static bool same_file(const char *first, const char *second) {
    struct stat a, b;
    return first != NULL && stat(first, &a) == 0 && stat(second, &b) == 0 &&
           S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static lr_status write_output(const results *r, output_kind k, lr_error *err) {
    const char *const *paths = r->request->outputs;
    for (output_kind earlier = MODEL; earlier < k; earlier++) {
        if (same_file(paths[earlier], paths[k])) {
            return LR_FAIL(err, LR_INVALID,
                           "this is the %s file; choose another name",
                           earlier == MODEL ? "model's" : "rows'");
        }
    }
    struct stat about;
    bool is_file = stat(paths[k], &about) != 0 || S_ISREG(about.st_mode);
    begin_stage(!is_file ? NULL : k == PLOT ? "drawing"
                                            : "saving");
    return k == PLOT
               ? draw(r, paths[k], err)
               : write_file(paths[k], k == MODEL ? write_model : write_rows, r,
                            err);
}

lr_status write_outputs(const results *r) {
    lr_status worst = LR_OK;
    for (output_kind k = MODEL; k < OUTPUTS; k++) {
        const char *path = r->request->outputs[k];
        lr_error err;
        if (path && told(write_output(r, k, &err), path, &err) != LR_OK) {
            worst = LR_IO;
        }
    }
    return worst;
}
