/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 921869083. */
#include "command.h"
#include <string.h>

#define MOST_BYTES 1024

static const struct {
    lr_remedy remedy;
    const char *words;
} advice[] = {
    {LR_SET_ENCODING, ", or name the file's encoding, as in "
                      "--encoding windows-1252 or --encoding utf-16"},
    {LR_SET_LAYOUT, ", or give --delimiter or --skip"},
    {LR_SET_HEADER, ", or choose another header with --skip"},
    {LR_ACCEPT_HEADER, ", or accept these as names with --skip @"},
    {LR_SET_DECIMAL, ", or give the decimal mark with --decimal"},
    {LR_IGNORE_COLUMN, ", or leave the column out with --ignore"},
    {LR_SET_CATEGORICAL, ", or make it a category with --categorical"},
    {LR_SET_MISSING_MARKS, "; --na lists the marks for a missing value"},
    {LR_SETTLE_MARK, "; give --na @ if it is missing, or --na '' if it is "
                     "a code"},
    {LR_SETTLE_INDEX, "; leave it out with --ignore '@', or name it in "
                      "--features or --formula"},
    {LR_DROP_TRANSFORM, "; take it out of --log or --categorical"},
    {LR_DROP_DEGREE, "; --degree changes nothing here"},
    {LR_DROP_RATE, ", or leave out any --rate"},
    {LR_FIT_IN_MEMORY, ", or leave out --stream"},
    {LR_KEEP_ERRORS, ", made without --se none or --select"},
    {LR_OMIT_ROWS, ", by --omit"},
    {LR_ALLOW_DEPENDENCE, "; if the rows are in order of time, give --se hac, "
                          "and if they come in groups, --group"},
    {LR_SET_BASELINE, ", by --baseline"},
    {LR_LABEL_ROWS, "; to go by labels give --id, or --id '' for a first "
                    "column with no name"},
    {LR_DROP_GROUP, ", or --group"},
    {LR_ADD_LAGS, "; give more --lags"},
    {LR_SELECT_BY_CV, "; use --by cv"},
    {LR_SAVE_MODEL, "; make one with linreg fit --save"},
    {LR_UPGRADE, "; use a newer linreg"}};

static void add_advice(char *text, unsigned remedies, const char *subject) {
    for (size_t k = 0; k < sizeof advice / sizeof *advice; k++) {
        if (remedies & advice[k].remedy) {
            const char *before = advice[k].words, *at = strchr(before, '@');
            size_t used = strlen(text);
            snprintf(text + used, MOST_BYTES - used, "%.*s%s%s",
                     (int)strcspn(before, "@"), before, at ? subject : "",
                     at ? at + 1 : "");
        }
    }
}

lr_status advise(lr_notes notes, lr_arena *arena, lr_error *err) {
    for (lr_note *note = notes.first; note != NULL; note = note->next) {
        if (note->remedies != 0) {
            char text[MOST_BYTES] = "";
            add_advice(text, note->remedies, "");
            note->text = lr_new_text(arena, "%s%s", note->text, text);
        }
    }
    return lr_arena_status(arena, err);
}

void tell(const char *subject, const char *message) {
    char line[4096];
    snprintf(line, sizeof line, "%s: %s", subject, message);
    lr_make_printable(line);
    begin_stage(NULL);
    fprintf(stderr, "linreg: %s\n", line);
}

lr_status told(lr_status status, const char *subject, const lr_error *err) {
    if (status != LR_OK) {
        char text[MOST_BYTES];
        snprintf(text, sizeof text, "%s", err->message);
        add_advice(text, err->remedies, err->subject);
        tell(subject, text);
        lr_write_mark(err, stderr);
    }
    return status;
}

void tell_of_usage(const lr_error *err) {
    char text[MOST_BYTES];
    snprintf(text, sizeof text, "%s", err->message);
    add_advice(text, err->remedies, err->subject);
    tell(text, "see linreg --help");
    lr_write_mark(err, stderr);
}

void warn(lr_notes notes) {
    fflush(stdout);
    for (const lr_note *note = notes.first; note != NULL; note = note->next) {
        tell("warning", note->text);
    }
}
