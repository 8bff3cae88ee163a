/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 3030771098. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "c-locale.h"
#include <linreg/arena.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

union lr_allocation {
    union lr_allocation *older;
    max_align_t alignment;
};

void *lr_new_array(lr_arena *arena, size_t count, size_t size) {
    union lr_allocation *block = NULL;
    if (size == 0 || count <= (PTRDIFF_MAX - sizeof *block) / size) {
        block = calloc(1, sizeof *block + count * size);
    }
    if (block == NULL) {
        arena->failed = true;
        return NULL;
    }
    block->older = arena->newest;
    arena->newest = block;
    return block + 1;
}

void lr_arena_free(lr_arena *arena) {
    while (arena->newest != NULL) {
        union lr_allocation *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
    arena->failed = false;
}

double *lr_new_vector(lr_arena *arena, size_t count) {
    return lr_new_array(arena, count, sizeof(double));
}

double *lr_copy_vector(lr_arena *arena, const double *x, size_t count) {
    double *copy = lr_new_vector(arena, count);
    return copy == NULL ? NULL : memcpy(copy, x, count * sizeof *x);
}

char *lr_new_text(lr_arena *arena, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = lr_vsnprintf(NULL, 0, format, values);
    va_end(values);
    size_t size = length < 0 ? SIZE_MAX : (size_t)length + 1;
    char *text = lr_new_array(arena, size, 1);
    if (text != NULL) {
        va_start(values, format);
        lr_vsnprintf(text, size, format, values);
        va_end(values);
    }
    return text;
}
