/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 3572618262. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "command.h"
#include <pthread.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TICKS_A_SECOND 4

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    const char *doing;
    size_t done, total;
    int width; /* of what is on the line */
} stage;

/* Spaces wipe the line, on any kind of terminal. */
static void show(const char *line) {
    fprintf(stderr, "\r%*s\r", stage.width, "");
    stage.width = fprintf(stderr, "%s", line);
}

static void show_stage(unsigned seconds) {
    char count[64] = "", line[128];
    if (stage.done < stage.total) {
        snprintf(count, sizeof count, ", %zu of %zu fits", stage.done,
                 stage.total);
    } else if (stage.done > stage.total) {
        snprintf(count, sizeof count, ", %zu rows", stage.done);
    }
    snprintf(line, sizeof line, "linreg: %s%s (%u s)", stage.doing, count,
             seconds);
    show(line);
}

static void *watch(void *unused) {
    for (unsigned ticks = 1;; ticks++) {
        nanosleep(&(struct timespec){0, 1000000000 / TICKS_A_SECOND}, NULL);
        pthread_mutex_lock(&lock);
        if (ticks >= TICKS_A_SECOND && stage.doing != NULL &&
            tcgetpgrp(STDERR_FILENO) == getpgrp()) {
            show_stage(ticks / TICKS_A_SECOND);
        }
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

/* Signals are left to the main thread, which knows about drafts. */
void start_progress(void) {
    sigset_t all, old;
    pthread_t watcher;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &old);
    if (isatty(STDERR_FILENO) &&
        pthread_create(&watcher, NULL, watch, NULL) == 0) {
        pthread_detach(watcher);
    }
    pthread_sigmask(SIG_SETMASK, &old, NULL);
}

void begin_stage(const char *doing) {
    pthread_mutex_lock(&lock);
    if (stage.width > 0) {
        show("");
    }
    stage.doing = doing;
    stage.done = stage.total = 0;
    pthread_mutex_unlock(&lock);
}

/* Output that goes anywhere but to a file may be on its way to the terminal. */
void begin_printing(void) {
    struct stat about;
    bool is_file = fstat(STDOUT_FILENO, &about) == 0 && S_ISREG(about.st_mode);
    begin_stage(is_file ? "writing" : NULL);
}

void count_progress(size_t done, size_t total) {
    pthread_mutex_lock(&lock);
    stage.done = done;
    stage.total = total;
    pthread_mutex_unlock(&lock);
}
