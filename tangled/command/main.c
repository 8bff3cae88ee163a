/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 3723147804. */
#include "command.h"

static int exit_status(int argc, char **argv, request *q) {
    lr_error err;
    lr_status status = read_request(argc, argv, q, &err);
    if (status != LR_OK) {
        tell_of_usage(&err);
        return status == LR_NO_MEMORY ? 1 : 2;
    }
    start_progress();
    status = run(q);
    begin_stage(NULL);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        tell("standard output", "the results could not be written");
        return 1;
    }
    return status == LR_OK ? 0 : 1;
}

int main(int argc, char **argv) {
    set_up_signals();
    request q = {0};
    int status = exit_status(argc, argv, &q);
    lr_arena_free(&q.arena);
    return status;
}
