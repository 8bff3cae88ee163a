/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 2679529223. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "destination.h"
#include <errno.h>
#include <linreg/store.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static lr_status refuse(lr_error *err) {
    if (errno == ENOMEM) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    return LR_FAIL(err, LR_IO, "cannot be written: %s", strerror(errno));
}

/* Closes the file in any case. */
static lr_status fill(FILE *file, bool to_disk, lr_writer *writer,
                      const void *context, lr_error *err) {
    lr_status status = writer(context, file, err);
    if (status == LR_OK && (fflush(file) != 0 || ferror(file) ||
                            (to_disk && fsync(fileno(file)) != 0))) {
        status = refuse(err);
    }
    return fclose(file) != 0 && status == LR_OK ? refuse(err) : status;
}

/* A copy of a descriptor shares its place in the file. */
static FILE *open_stream(const lr_destination *d) {
    if (d->descriptor < 0) {
        return fopen(d->path, "ab");
    }
    fflush(d->descriptor == STDERR_FILENO ? stderr : stdout);
    int copy = dup(d->descriptor);
    FILE *file = copy >= 0 ? fdopen(copy, "wb") : NULL;
    if (copy >= 0 && file == NULL) {
        close(copy);
    }
    return file;
}

/* It is named before it exists, so that a signal never finds it nameless. */
static FILE *open_draft(const char *path, lr_draft *draft) {
    for (int k = 0;; k++) {
        int length =
            snprintf(draft->path, sizeof draft->path, "%.*s.linreg-%ld-%d",
                     lr_folder_length(path), path, (long)getpid(), k);
        if ((size_t)length >= sizeof draft->path) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        atomic_signal_fence(memory_order_seq_cst);
        draft->named = 1;
        FILE *file = fopen(draft->path, "wbx");
        draft->named = file != NULL;
        if (file != NULL || errno != EEXIST) {
            return file;
        }
    }
}

void lr_discard_draft(const lr_draft *draft) {
    if (draft->named) {
        unlink(draft->path);
    }
}

lr_status lr_replace_by_draft(const char *path, lr_writer *writer,
                              const void *context, lr_draft *draft,
                              lr_error *err) {
    lr_destination d;
    if (!lr_find_destination(path, &d)) {
        return refuse(err);
    }
    if (d.stream) {
        FILE *file = open_stream(&d);
        return file ? fill(file, false, writer, context, err) : refuse(err);
    }
    path = d.path;
    bool allowed = !d.exists || access(path, W_OK) == 0;
    FILE *file = allowed ? open_draft(path, draft) : NULL;
    if (file == NULL) {
        return refuse(err);
    }
    if (d.exists) {
        fchmod(fileno(file), d.file.st_mode & 0777);
    }
    lr_status status = fill(file, true, writer, context, err);
    if (status == LR_OK && rename(draft->path, path) != 0) {
        status = refuse(err);
    }
    if (status != LR_OK) {
        lr_discard_draft(draft);
    }
    draft->named = 0;
    return status;
}

lr_status lr_replace_file(const char *path, lr_writer *writer,
                          const void *context, lr_error *err) {
    lr_draft draft = {0};
    return lr_replace_by_draft(path, writer, context, &draft, err);
}
