/* Tangled from chapters/A8-command.nw; edit that file. Checksum 1473270103. */
#include "command.h"

void tell(const char *subject, const char *message) {
    lr_arena arena = {0};
    char *line = lr_new_text(&arena, "%s: %s", subject, message);
    if (line != NULL) {
        lr_make_printable(line);
    }
    fprintf(stderr, "linreg: %s\n", line != NULL ? line : "out of memory");
    lr_arena_free(&arena);
}

int main(int argc, char **argv) {
    request q = {0};
    lr_error err;
    if (read_request(argc, argv, &q, &err) != LR_OK) {
        tell(err.message, "see linreg --help");
        return 2;
    }
    lr_status status = LR_OK;
    if (q.help) {
        fputs(help_text, stdout);
    } else {
        status = run(&q, &err);
    }
    if (status != LR_OK) {
        tell(q.file, err.message);
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        tell("standard output", "the results could not be written");
        status = LR_IO;
    }
    return status == LR_OK ? 0 : 1;
}
