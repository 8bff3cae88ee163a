/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 2623280845. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "destination.h"
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int lr_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash + 1 - path) : 0;
}

static bool adopt(lr_destination *d, long descriptor) {
    struct stat held;
    if (descriptor >= 0 && descriptor <= INT_MAX &&
        fstat((int)descriptor, &held) == 0 && held.st_dev == d->file.st_dev &&
        held.st_ino == d->file.st_ino) {
        d->descriptor = (int)descriptor;
    }
    return d->descriptor >= 0;
}

/* Descriptors have a file system to themselves, under whatever name. */
static bool is_descriptor(const struct stat *entry) {
    struct stat all;
    return stat("/dev/fd", &all) == 0 && entry->st_dev == all.st_dev;
}

static bool set_path(lr_destination *d, size_t kept, const char *rest) {
    if (kept + strlen(rest) >= sizeof d->path) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(d->path + kept, rest, strlen(rest) + 1);
    return true;
}

bool lr_find_destination(const char *path, lr_destination *d) {
    *d = (lr_destination){.descriptor = -1};
    d->exists = stat(path, &d->file) == 0;
    if ((!d->exists && errno != ENOENT) || !set_path(d, 0, path)) {
        return false; /* which is also the end of a loop of links */
    }
    for (struct stat entry; lstat(d->path, &entry) == 0;) {
        size_t folder = (size_t)lr_folder_length(d->path);
        if (d->exists && is_descriptor(&entry)) {
            d->stream = true;
            adopt(d, strtol(d->path + folder, NULL, 10));
            break;
        }
        if (!S_ISLNK(entry.st_mode)) {
            break;
        }
        char next[sizeof d->path + 1] = {0};
        if (readlink(d->path, next, sizeof d->path) < 0 ||
            !set_path(d, *next == '/' ? 0 : folder, next)) {
            return false;
        }
    }
    if (d->exists && d->descriptor < 0) {
        d->stream |= adopt(d, STDOUT_FILENO) || adopt(d, STDERR_FILENO) ||
                     !S_ISREG(d->file.st_mode);
    }
    return true;
}
