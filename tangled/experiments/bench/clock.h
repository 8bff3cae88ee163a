/* Tangled from chapters/appendices/benchmark.nw; edit that file. Checksum 3001537685. */
#ifndef CLOCK_H
#define CLOCK_H
#include "../support/lab.h"
#include <time.h>

static inline double now(void) {
    struct timespec t;
    timespec_get(&t, TIME_UTC);
    return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

#endif
