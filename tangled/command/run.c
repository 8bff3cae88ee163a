/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 3828549971. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "command.h"
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static FILE *open_input(const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL) {
        tell(path, strerror(errno));
    }
    return file;
}

static bool would_overwrite(FILE *input, const char *path) {
    struct stat a, b;
    bool same = path != NULL && fstat(fileno(input), &a) == 0 &&
                stat(path, &b) == 0 && S_ISREG(b.st_mode) &&
                a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    if (same) {
        tell(path, "this is the table itself; choose another name");
    }
    return same;
}

static lr_status learn(const request *q, const lr_table *table) {
    lr_arena arena = {0};
    lr_sample sample;
    lr_error err;
    lr_status status = lr_take_sample(table, q->columns, &sample, &arena, &err);
    if (told(status, q->file, &err) == LR_OK) {
        status =
            q->verb == FIT ? run_fit(q, &sample, NULL) : run_path(q, &sample);
    }
    lr_arena_free(&arena);
    return status;
}

/* With no model, one is to be learned. */
static lr_status use_table(const request *q, const lr_model *model,
                           FILE *file) {
    for (output_kind k = MODEL; k < OUTPUTS; k++) {
        if (would_overwrite(file, q->outputs[k])) {
            return LR_INVALID;
        }
    }
    begin_stage(isatty(fileno(file)) ? NULL : "reading");
    if (q->stream) {
        return run_fit(q, NULL, file);
    }
    lr_table table;
    lr_error err;
    LR_TRY(told(model ? lr_read_table_for(model, file, q->table, &table, &err)
                      : lr_read_table_to_fit(q->columns, file, q->table, &table,
                                             &err),
                q->file, &err));
    begin_stage(model ? "predicting" : "fitting");
    lr_status status = model ? run_model(q, model, &table) : learn(q, &table);
    lr_table_free(&table);
    return status;
}

static lr_status load(const char *path, lr_model *model) {
    FILE *file = open_input(path);
    if (file == NULL) {
        return LR_IO;
    }
    lr_error err;
    begin_stage(isatty(fileno(file)) ? NULL : "reading the model");
    lr_status status = lr_read_model(file, model, &err);
    fclose(file);
    return told(status, path, &err);
}

lr_status run(const request *q) {
    for (size_t k = 0; q->verb == HELP && help_text[k] != NULL; k++) {
        printf("%s%s", k > 0 ? "\n" : "", help_text[k]);
    }
    if (q->verb >= HELP) {
        fputs(q->verb == VERSION ? "linreg " LR_VERSION "\n" : "", stdout);
        return LR_OK;
    }
    lr_model model = {0};
    LR_TRY(q->model != NULL ? load(q->model, &model) : LR_OK);
    FILE *file = open_input(q->file);
    lr_status status = LR_IO;
    if (file != NULL) {
        status = use_table(q, q->model != NULL ? &model : NULL, file);
        fclose(file);
    }
    lr_model_free(&model);
    return status;
}
