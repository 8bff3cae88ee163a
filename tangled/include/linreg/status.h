/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 1926222602. */
#ifndef LINREG_STATUS_H
#define LINREG_STATUS_H
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
#define LR_BEGIN_DECLS extern "C" {
#define LR_END_DECLS }
#else
#define LR_BEGIN_DECLS
#define LR_END_DECLS
#endif

#ifdef __GNUC__
#define LR_PRINTF(f, first) __attribute__((format(printf, f, first)))
#else
#define LR_PRINTF(f, first)
#endif

LR_BEGIN_DECLS

typedef enum {
    LR_OK,
    LR_INVALID,  /* the input is malformed or out of range */
    LR_SINGULAR, /* this method finds no unique, accurate answer */
    LR_NO_CONVERGENCE,
    LR_NO_MEMORY,
    LR_IO
} lr_status;

/* Written only on failure. Every function accepts NULL in its place. */
typedef struct {
    char message[512];
} lr_error;

void lr_explain(lr_error *err, const char *format, ...) LR_PRINTF(2, 3);

#define LR_FAIL(err, status, ...) (lr_explain(err, __VA_ARGS__), (status))

#define LR_TRY(call)                 \
    do {                             \
        lr_status lr_tried = (call); \
        if (lr_tried != LR_OK) {     \
            return lr_tried;         \
        }                            \
    } while (0)

/* Replaces each control character, and each byte that is not valid UTF-8, by a
 * question mark. */
void lr_make_printable(char *text);

LR_END_DECLS
#endif
