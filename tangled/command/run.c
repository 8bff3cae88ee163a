/* Tangled from chapters/A8-command.nw; edit that file. Checksum 3519235919. */
#include "command.h"
#include <errno.h>
#include <string.h>
#include <unistd.h>

static void warn(lr_notes notes) {
    fflush(stdout);
    for (const lr_note *note = notes.first; note != NULL; note = note->next) {
        tell("warning", note->text);
    }
}

static void show_progress(size_t done, size_t total) {
    fprintf(stderr, "\rlinreg: fold %zu of %zu", done, total);
    if (done == total) {
        fputs("\r\033[K", stderr);
    }
}

static lr_status answer(const request *q, const lr_table *table,
                        lr_arena *arena, lr_error *err) {
    lr_sample sample;
    LR_TRY(lr_take_sample(table, q->columns, &sample, arena, err));
    lr_analysis asked = q->analysis;
    if (q->wants_path) {
        LR_TRY(lr_write_path(&sample, asked.fit, stdout, arena, err));
        warn(sample.notes);
        return LR_OK;
    }
    lr_report report;
    asked.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    LR_TRY(lr_fit_and_report(&sample, asked, &report, err));
    lr_status status =
        (q->json ? lr_write_json : lr_write_text)(&report, stdout, err);
    warn(report.warnings);
    lr_report_free(&report);
    return status;
}

lr_status run(const request *q, lr_error *err) {
    FILE *file = strcmp(q->file, "-") == 0 ? stdin : fopen(q->file, "rb");
    if (file == NULL) {
        return LR_FAIL(err, LR_IO, "%s", strerror(errno));
    }
    lr_table table;
    lr_status status = lr_read_table(file, q->table, &table, err);
    fclose(file);
    LR_TRY(status);
    lr_arena arena = {0};
    status = answer(q, &table, &arena, err);
    lr_arena_free(&arena);
    lr_table_free(&table);
    return status;
}
