/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 2945531506. */
#ifndef LINREG_COMMAND_H
#define LINREG_COMMAND_H
#include <linreg/linreg.h>

typedef enum {
    FIT,
    PATH,
    PREDICT,
    SCORE,
    HELP,
    VERSION
} verb;

typedef enum {
    MODEL,
    ROWS,
    PLOT,
    OUTPUTS
} output_kind;

/* What the command line asks for. */
typedef struct {
    verb verb;
    const char *file, *model, *outputs[OUTPUTS];
    lr_table_options table;
    lr_selection columns;
    lr_analysis analysis;
    lr_picture picture;
    lr_plot_kind show;
    lr_interval interval;
    bool wants_interval, json, stream;
    lr_arena arena;
} request;

/* The values of an option that may be repeated. */
typedef struct {
    const char *last;    /* until it is moved into the list */
    const char **values; /* has room for every argument */
    size_t count;
} word_list;

/* The command line as it was written. A flag that is given is "". */
typedef struct {
    const char *model, *file, *target, *features, *ignore, *categorical, *log;
    const char *degree, *missing, *no_intercept, *solver, *rate, *seed;
    const char *ridge, *lasso, *l1_ratio, *penalty, *json, *help;
    const char *weights, *se, *cv, *group, *save, *plot, *interval, *stream;
    const char *delimiter, *decimal, *skip, *encoding, *na;
    const char *formula, *id, *omit, *level, *against, *lags, *draws;
    const char *select, *by, *rows, *show;
    word_list baselines, tests;
} words;

extern const char *const help_text[]; /* paragraphs, and then NULL */

/* argv[0] is the verb. */
lr_status gather_words(int argc, char **argv, verb v, words *w, lr_error *err);
lr_status read_request(int argc, char **argv, request *q, lr_error *err);

/* The parts of a request. The last refuses options that do not go together. */
lr_status read_analysis(const words *w, verb v, lr_analysis *a, lr_error *err);
lr_status check_combination(const words *w, const request *q, lr_error *err);

#define DEMAND(condition, message) \
    LR_TRY((condition) ? LR_OK : LR_FAIL(err, LR_INVALID, message))

/* The word's place in a list of strings that ends with an empty one, or -1. */
int choice(const char *word, const char *list);

/* These two accept a word that was not given, and leave the value alone. */
bool whole(const char *word, uint64_t *value);
bool real(const char *word, double least, double most, double *value);

/* These tell the user of their own failures. */
lr_status run(const request *q);
lr_status run_fit(const request *q, const lr_sample *sample, FILE *stream);
lr_status run_path(const request *q, const lr_sample *sample);
lr_status run_model(const request *q, const lr_model *model,
                    const lr_table *table);

/* Writes each file that was asked for, from a report or else from a path. */
typedef struct {
    const request *request;
    const lr_sample *sample;
    const lr_report *report;
    const lr_path_report *path;
} results;
lr_status write_outputs(const results *r);

/* As lr_replace_file, but once signals are set up, none leaves a draft. */
void set_up_signals(void);
lr_status write_file(const char *path, lr_writer *writer, const void *context,
                     lr_error *err);

/* Once started, shows the stage on a terminal. In a stage of NULL nothing is
 * shown, and the terminal is free. A total of 0 counts rows, and others fits.
 */
void start_progress(void);
void begin_stage(const char *doing);
void begin_printing(void);
void count_progress(size_t done, size_t total);

/* Has gnuplot run the script, and puts its picture at the path. */
lr_status run_gnuplot(FILE *script, const char *path, lr_error *err);

/* These write lines to standard error; `told` does so if the status is a
 * failure, and passes it on. */
void tell(const char *subject, const char *message);
lr_status told(lr_status status, const char *subject, const lr_error *err);
void tell_of_usage(const lr_error *err);
void warn(lr_notes notes);

/* Adds to the text of each note the options that would help. */
lr_status advise(lr_notes notes, lr_arena *arena, lr_error *err);

#endif
