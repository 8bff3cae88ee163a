/* Tangled from chapters/appendices/model-files.nw; edit that file. Checksum 3580288827. */
#ifndef LINREG_IO_MODEL_DESTINATION_H
#define LINREG_IO_MODEL_DESTINATION_H
#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
    char path[4096]; /* with the links at its end followed */
    bool exists;
    struct stat file; /* if it exists */
    bool stream;      /* it is to be added to, and never replaced */
    int descriptor;   /* by which we have that stream open, or -1 */
} lr_destination;

/* Sets errno if it fails. */
bool lr_find_destination(const char *path, lr_destination *d);

/* The length of the path up to and including its last slash. */
int lr_folder_length(const char *path);

#endif
