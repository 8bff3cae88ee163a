/* Tangled from chapters/appendices/fuzzing.nw; edit that file. Checksum 3010499400. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

int fsync(int descriptor) {
    (void)descriptor;
    const char *number = getenv("SIGNAL");
    return number != NULL ? raise((int)strtol(number, NULL, 10)) : 0;
}
