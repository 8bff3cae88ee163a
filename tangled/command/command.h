/* Tangled from chapters/A8-command.nw; edit that file. Checksum 2556448173. */
#ifndef LINREG_COMMAND_H
#define LINREG_COMMAND_H
#include <linreg/report.h>

/* What the command line asks for. */
typedef struct {
    const char *file;
    lr_table_options table;
    lr_selection columns;
    lr_analysis analysis;
    bool wants_path, json, help;
} request;

/* The command line as it was written. A flag that is given is "". */
typedef struct {
    const char *file, *target, *features, *ignore, *categorical, *log;
    const char *degree, *missing, *no_intercept, *solver, *rate, *seed;
    const char *ridge, *lasso, *l1_ratio, *penalty, *json, *help;
    const char *weights, *se, *cv, *group;
    const char *delimiter, *decimal, *skip, *encoding;
} words;

extern const char help_text[];

/* argv[0] is the name of the subcommand. */
lr_status gather_words(int argc, char **argv, words *w, lr_error *err);
lr_status read_request(int argc, char **argv, request *q, lr_error *err);
lr_status run(const request *q, lr_error *err);

/* Writes one line to standard error. */
void tell(const char *subject, const char *message);

#endif
