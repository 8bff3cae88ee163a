/* Tangled from chapters/appendices/fuzzing.nw; edit that file. Checksum 468648889. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "command/command.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTBEGIN: these are the GNU C library's own names for its allocator. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
/* NOLINTEND */

static long requests, doomed = -1, live;

static bool refuse(void) {
    errno = requests == doomed ? ENOMEM : errno;
    return requests++ == doomed;
}

void *malloc(size_t size) {
    void *block = refuse() ? NULL : __libc_malloc(size);
    live += block != NULL ? 1 : 0;
    return block;
}

void *calloc(size_t count, size_t size) {
    void *block = refuse() ? NULL : __libc_calloc(count, size);
    live += block != NULL ? 1 : 0;
    return block;
}

void *realloc(void *old, size_t size) {
    void *block = refuse() ? NULL : __libc_realloc(old, size);
    live += old == NULL && block != NULL ? 1 : 0;
    return block;
}

void free(void *block) {
    live -= block != NULL ? 1 : 0;
    __libc_free(block);
}

/* Both of the command's streams go to one file, which is read back. */
static lr_status attempt(const request *q, char *output, size_t room) {
    if (ftruncate(1, 0) != 0 || lseek(1, 0, SEEK_SET) != 0) {
        abort();
    }
    requests = 0;
    lr_status status = run(q);
    fflush(stdout);
    doomed = -1;
    ssize_t length = pread(1, output, room - 1, 0);
    output[length > 0 ? length : 0] = '\0';
    return status;
}

int main(int argc, char **argv) {
    static char usual[1 << 16], got[1 << 16];
    request q = {0};
    int report = dup(1), both = fileno(tmpfile());
    if (read_request(argc, argv, &q, NULL) != LR_OK || dup2(both, 1) < 0 ||
        dup2(both, 2) < 0 || attempt(&q, usual, sizeof usual) != LR_OK) {
        dprintf(report, "the command fails as it is:\n%s", usual);
        return 2;
    }
    attempt(&q, got, sizeof got); /* the first run also set up the C library */
    long total = requests;
    for (long k = 0; k < total; k++) {
        long before = live;
        doomed = k;
        lr_status status = attempt(&q, got, sizeof got);
        bool sound = status == LR_OK ? strcmp(got, usual) == 0
                                     : strstr(got, "memory") != NULL;
        if (!sound || live != before) {
            dprintf(report, "request %ld of %ld leaked %ld blocks, and gave:\n%s",
                    k, total, live - before, got);
            return 1;
        }
    }
    dprintf(report, "%ld requests were refused in turn\n", total);
    return 0;
}
