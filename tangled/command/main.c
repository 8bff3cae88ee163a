/* Tangled from chapters/A8-command.nw; edit that file. Checksum 2017170161. */
#define _XOPEN_SOURCE 700 /* NOLINT: the C library asks for this name */
#include "command.h"
#include <signal.h>

int main(int argc, char **argv) {
    signal(SIGXFSZ,
           SIG_IGN); /* a limit on file size is then an error like any */
    request q = {0};
    lr_error err;
    if (read_request(argc, argv, &q, &err) != LR_OK) {
        tell(err.message, "see linreg --help");
        return 2;
    }
    lr_status status = run(&q);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        tell("standard output", "the results could not be written");
        return 1;
    }
    return status == LR_OK ? 0 : 1;
}
