/* Tangled from chapters/appendices/lapack-kernels.nw; edit that file. Checksum 2955419198. */
#define _GNU_SOURCE /* NOLINT: the C library asks for this name */
#include "command.h"

#ifdef __linux__
#include <linreg/kernels.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>

#define AMPLE_FOR_A_CORE ((rlim_t)512 * 1024 * 1024)

static cpu_set_t cores;

static rlim_t memory_limit(void) {
    struct rlimit all, data;
    getrlimit(RLIMIT_AS, &all);
    getrlimit(RLIMIT_DATA, &data);
    return all.rlim_cur < data.rlim_cur ? all.rlim_cur : data.rlim_cur;
}

static void insist_on_room(size_t size) {
    void *room = mmap(NULL, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) {
        fprintf(stderr,
                "linreg: out of memory: the BLAS needs %zu MB to work in; "
                "raise the limit that ulimit sets\n",
                size >> 20);
        _Exit(1);
    }
    munmap(room, size);
}

static void before_libraries_start(void) {
    if (memory_limit() != RLIM_INFINITY && lr_kernel_memory() > 0) {
        insist_on_room(lr_kernel_memory());
    }
    if (sched_getaffinity(0, sizeof cores, &cores) == 0 &&
        memory_limit() / AMPLE_FOR_A_CORE < (rlim_t)CPU_COUNT(&cores)) {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET((size_t)sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
    }
}

__attribute__((used, section(".preinit_array"))) static void (*const early)(
    void) = before_libraries_start;

__attribute__((constructor)) static void after_libraries_start(void) {
    if (memory_limit() == RLIM_INFINITY) {
        return;
    }
    sched_setaffinity(0, sizeof cores, &cores);
    lr_error err;
    if (lr_reserve_for_kernels(&err) != LR_OK) {
        fprintf(stderr, "linreg: %s; raise the limit that ulimit sets\n",
                err.message);
        exit(1);
    }
}
#endif
