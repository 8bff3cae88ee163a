/* Tangled from chapters/A6-models.nw; edit that file. Checksum 1300195963. */
#define _XOPEN_SOURCE 700 /* NOLINT: the C library asks for this name */
#include <errno.h>
#include <linreg/store.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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

static lr_status replace(const char *path, const struct stat *old,
                         lr_writer *writer, const void *context, lr_arena *work,
                         lr_error *err) {
    const char *slash = strrchr(path, '/'), *draft = NULL;
    int folder = slash != NULL ? (int)(slash + 1 - path) : 0;
    FILE *file = NULL;
    for (int k = 0; file == NULL; k++) {
        draft = lr_new_text(work, "%.*s.linreg-%ld-%d", folder, path,
                            (long)getpid(), k);
        LR_TRY(lr_arena_status(work, err));
        file = fopen(draft, "wbx");
        if (file == NULL && errno != EEXIST) {
            return refuse(err);
        }
    }
    if (old != NULL) {
        fchmod(fileno(file), old->st_mode & 0777);
    }
    lr_status status = fill(file, true, writer, context, err);
    if (status == LR_OK && rename(draft, path) != 0) {
        status = refuse(err);
    }
    if (status != LR_OK) {
        remove(draft);
    }
    return status;
}

lr_status lr_replace_file(const char *path, lr_writer *writer,
                          const void *context, lr_error *err) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        FILE *file = fopen(path, "wb");
        return file ? fill(file, false, writer, context, err) : refuse(err);
    }
    char *real = NULL;
    if (exists && (access(path, W_OK) != 0 || !(real = realpath(path, NULL)))) {
        return refuse(err);
    }
    lr_arena work = {0};
    lr_status status = replace(exists ? real : path, exists ? &old : NULL,
                               writer, context, &work, err);
    lr_arena_free(&work);
    free(real);
    return status;
}
