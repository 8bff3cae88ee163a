/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 1357616978. */
#include "command.h"

/* From the sample, or if there is none from the stream. */
static lr_status make_report(const request *q, const lr_sample *sample,
                             FILE *stream, lr_report *report, lr_error *err) {
    lr_analysis asked = q->analysis;
    asked.progress = count_progress;
    LR_TRY(sample ? lr_fit_and_report(sample, asked, report, err)
                  : lr_stream_and_report(stream, q->table, q->columns, asked,
                                         report, err));
    advise(report->cautions, &report->arena, err);
    lr_status status = advise(report->warnings, &report->arena, err);
    if (status != LR_OK) {
        lr_report_free(report);
    }
    return status;
}

lr_status run_fit(const request *q, const lr_sample *sample, FILE *stream) {
    lr_report report;
    lr_error err;
    LR_TRY(told(make_report(q, sample, stream, &report, &err), q->file, &err));
    results all = {q, sample, &report, NULL};
    lr_status written = write_outputs(&all);
    begin_printing();
    lr_status status = q->json ? lr_write_json(&report, stdout, &err)
                               : lr_write_text(&report, stdout, &err);
    warn(report.warnings);
    lr_report_free(&report);
    LR_TRY(told(status, q->file, &err));
    return written;
}

lr_status run_path(const request *q, const lr_sample *sample) {
    lr_arena arena = {0};
    lr_path_report path;
    lr_error err;
    lr_status status =
        lr_follow_path(sample, q->analysis.fit, &path, &arena, &err);
    status = status == LR_OK ? advise(path.warnings, &arena, &err) : status;
    if (told(status, q->file, &err) == LR_OK) {
        lr_status drawn = write_outputs(&(results){q, sample, NULL, &path});
        begin_printing();
        status = told(lr_write_path(&path, stdout, &err), q->file, &err);
        status = status == LR_OK ? drawn : status;
        warn(path.warnings);
    }
    lr_arena_free(&arena);
    return status;
}
