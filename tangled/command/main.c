/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 2321241434. */
#include "command.h"

int main(int argc, char **argv) {
    set_up_signals();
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
