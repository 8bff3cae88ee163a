/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 3943460955. */
#define _XOPEN_SOURCE 700 /* NOLINT: the C library asks for this name */
#include "command.h"
#include <signal.h>

static lr_draft draft;

lr_status write_file(const char *path, lr_writer *writer, const void *context,
                     lr_error *err) {
    return lr_replace_by_draft(path, writer, context, &draft, err);
}

static void clean_up(int number) {
    lr_discard_draft(&draft);
    signal(number, SIG_DFL);
    raise(number);
}

void set_up_signals(void) {
    const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE,
                         SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    struct sigaction action = {.sa_handler = clean_up}, old;
    sigfillset(&action.sa_mask);
    for (size_t k = 0; k < sizeof fatal / sizeof *fatal; k++) {
        if (sigaction(fatal[k], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(fatal[k], &action, NULL);
        }
    }
    signal(SIGCHLD, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a plain error */
}
