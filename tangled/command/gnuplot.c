/* Tangled from chapters/appendices/plots.nw; edit that file. Checksum 2377906077. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "command.h"
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static int start(int script, int picture, pid_t *child) {
    char name[] = "gnuplot", no_settings[] = "-d", input[] = "/dev/stdin";
    char *arguments[] = {name, no_settings, input, NULL};
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error == 0) {
        error = posix_spawn_file_actions_adddup2(&actions, script, 0);
        error = error ? error
                      : posix_spawn_file_actions_adddup2(&actions, picture, 1);
        error = error ? error
                      : posix_spawnp(child, name, &actions, NULL, arguments,
                                     environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    return error;
}

/* gnuplot does not notice a full disk, so its picture comes through a pipe. */
static lr_status draw(const void *script, FILE *out, lr_error *err) {
    int ends[2], status = 0;
    pid_t child;
    if (setenv("LC_ALL", "C.UTF-8", 1) != 0 || pipe(ends) != 0) {
        return LR_FAIL(err, LR_IO, "%s", strerror(errno));
    }
    int error = start(*(const int *)script, ends[1], &child);
    close(ends[1]);
    char block[4096];
    for (ssize_t got; (got = read(ends[0], block, sizeof block)) > 0;) {
        fwrite(block, 1, (size_t)got, out);
    }
    close(ends[0]);
    if (error != 0) {
        return LR_FAIL(
            err, LR_IO, "gnuplot could not be run: %s%s", strerror(error),
            error == ENOENT ? "; install it, or leave out --plot" : "");
    }
    if (waitpid(child, &status, 0) < 0 || status != 0) {
        return LR_FAIL(err, LR_IO, "gnuplot could not draw the plot");
    }
    return LR_OK;
}

lr_status run_gnuplot(FILE *script, const char *path, lr_error *err) {
    if (fflush(script) != 0 || ferror(script) ||
        fseek(script, 0, SEEK_SET) != 0) {
        return LR_FAIL(err, LR_IO, "the plot's script cannot be written: %s",
                       strerror(errno));
    }
    int descriptor = fileno(script);
    return write_file(path, draw, &descriptor, err);
}
