/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 2443387452. */
#include <stdlib.h>

#define OUT_OF_MEMORY 97

/* The linker chooses these names. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrap_realloc(void *old, size_t size) __asm__("__wrap_realloc");

static void *granted(void *memory, size_t size) {
    if (memory == NULL && size > 0) {
        _Exit(OUT_OF_MEMORY);
    }
    return memory;
}

void *wrap_malloc(size_t size) {
    return granted(real_malloc(size), size);
}

void *wrap_calloc(size_t count, size_t size) {
    return granted(real_calloc(count, size), count > 0 ? size : 0);
}

void *wrap_realloc(void *old, size_t size) {
    return granted(real_realloc(old, size), size);
}
