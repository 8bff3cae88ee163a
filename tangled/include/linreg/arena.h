/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 1630375028. */
#ifndef LINREG_ARENA_H
#define LINREG_ARENA_H
#include <linreg/status.h>
LR_BEGIN_DECLS

/* An empty arena is all zeros. */
typedef struct {
    union lr_allocation *newest;
    bool failed;
} lr_arena;

/* Zeroed memory that lives until the arena is freed. These return NULL only on
 * failure, which the arena remembers; a count of 0 is allowed. */
void *lr_new_array(lr_arena *arena, size_t count, size_t size);
double *lr_new_vector(lr_arena *arena, size_t count);
double *lr_copy_vector(lr_arena *arena, const double *x, size_t count);

/* Text made as by printf in the C locale, in the same way. */
char *lr_new_text(lr_arena *arena, const char *format, ...) LR_PRINTF(2, 3);

/* LR_NO_MEMORY if any request has failed. */
static inline lr_status lr_arena_status(const lr_arena *arena, lr_error *err) {
    return arena->failed ? LR_FAIL(err, LR_NO_MEMORY, "out of memory") : LR_OK;
}

/* Frees everything, and leaves the arena empty. */
void lr_arena_free(lr_arena *arena);

LR_END_DECLS
#endif
