/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 3110255154. */
#include "command.h"

void tell(const char *subject, const char *message) {
    char line[4096];
    snprintf(line, sizeof line, "%s: %s", subject, message);
    lr_make_printable(line);
    fprintf(stderr, "linreg: %s\n", line);
}

lr_status told(lr_status status, const char *subject, const lr_error *err) {
    if (status != LR_OK) {
        tell(subject, err->message);
    }
    return status;
}

void warn(lr_notes notes) {
    fflush(stdout);
    for (const lr_note *note = notes.first; note != NULL; note = note->next) {
        tell("warning", note->text);
    }
}
