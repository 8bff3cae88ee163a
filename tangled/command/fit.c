/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 1721386849. */
#include "command.h"
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void show_progress(size_t done, size_t total) {
    if (done == total) {
        fputs("\r\033[K", stderr);
    } else if (total == 0) {
        fprintf(stderr, "\rlinreg: %zu rows", done);
    } else {
        fprintf(stderr, "\rlinreg: fold %zu of %zu", done, total);
    }
}

/* From the sample, or if there is none from the stream. */
static lr_status make_report(const request *q, const lr_sample *sample,
                             FILE *stream, lr_report *report, lr_error *err) {
    lr_analysis asked = q->analysis;
    asked.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    LR_TRY(sample ? lr_fit_and_report(sample, asked, report, err)
                  : lr_stream_and_report(stream, q->table, q->columns, asked,
                                         report, err));
    lr_status status = advise(report->warnings, &report->arena, err);
    if (status != LR_OK) {
        lr_report_free(report);
    }
    return status;
}

static lr_status write_model(const void *model, FILE *out, lr_error *err) {
    return lr_write_model(model, out, err);
}

static bool same_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 &&
           S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/* Draws the report or else the path, if a plot is wanted. */
static lr_status plot(const request *q, const lr_sample *sample,
                      const lr_report *report, const lr_path_report *path) {
    if (q->plot == NULL) {
        return LR_OK;
    }
    if (q->save != NULL && same_file(q->save, q->plot)) {
        tell(q->plot, "this is the model's file; choose another name");
        return LR_INVALID;
    }
    FILE *script = tmpfile();
    if (script == NULL) {
        tell("a temporary file", strerror(errno));
        return LR_IO;
    }
    lr_error err;
    lr_status status =
        report ? lr_plot_fit(sample, report, q->picture, script, &err)
               : lr_plot_path(path, q->picture, script, &err);
    status = status == LR_OK ? run_gnuplot(script, q->plot, &err) : status;
    fclose(script);
    return told(status, q->plot, &err);
}

lr_status run_fit(const request *q, const lr_sample *sample, FILE *stream) {
    lr_report report;
    lr_error err;
    LR_TRY(told(make_report(q, sample, stream, &report, &err), q->file, &err));
    lr_status saved = LR_OK;
    if (q->save != NULL) {
        saved = write_file(q->save, write_model, &report.model, &err);
        told(saved, q->save, &err);
    }
    lr_status drawn = plot(q, sample, &report, NULL);
    lr_status status = q->json ? lr_write_json(&report, stdout, &err)
                               : lr_write_text(&report, stdout, &err);
    warn(report.warnings);
    lr_report_free(&report);
    LR_TRY(told(status, q->file, &err));
    return saved != LR_OK ? saved : drawn;
}

lr_status run_path(const request *q, const lr_sample *sample) {
    lr_arena arena = {0};
    lr_path_report path;
    lr_error err;
    lr_status status =
        lr_follow_path(sample, q->analysis.fit, &path, &arena, &err);
    status = status == LR_OK ? advise(path.warnings, &arena, &err) : status;
    if (told(status, q->file, &err) == LR_OK) {
        lr_status drawn = plot(q, sample, NULL, &path);
        status = told(lr_write_path(&path, stdout, &err), q->file, &err);
        status = status == LR_OK ? drawn : status;
        warn(path.warnings);
    }
    lr_arena_free(&arena);
    return status;
}
