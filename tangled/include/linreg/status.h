/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 536430106. */
#ifndef LINREG_STATUS_H
#define LINREG_STATUS_H
#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define LR_PRINTF(f, first) __attribute__((format(printf, f, first)))
#define LR_PRAGMA(text) _Pragma(text)
#else
#define LR_PRINTF(f, first)
#define LR_PRAGMA(text)
#endif

/* Only what is declared between these two is exported. */
#define LR_BEGIN_DECLS LR_BEGIN_C LR_PRAGMA("GCC visibility push(default)")
#define LR_END_DECLS LR_PRAGMA("GCC visibility pop") LR_END_C
#ifdef __cplusplus
#define LR_BEGIN_C extern "C" {
#define LR_END_C }
#else
#define LR_BEGIN_C
#define LR_END_C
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

typedef enum {
    LR_SET_ENCODING = 0x1,
    LR_SET_LAYOUT = 0x2,           /* the delimiter, or the header's line */
    LR_SET_HEADER = 0x4,           /* choose another line */
    LR_ACCEPT_HEADER = 0x8,        /* subject: the number of lines above it */
    LR_SET_DECIMAL = 0x10,         /* the decimal mark */
    LR_IGNORE_COLUMN = 0x20,       /* do not make it a feature */
    LR_SET_CATEGORICAL = 0x40,     /* confirm that the column is a category */
    LR_SET_MISSING_MARKS = 0x80,   /* list them */
    LR_SETTLE_MARK = 0x100,        /* subject: a level, or a missing value */
    LR_SETTLE_INDEX = 0x200,       /* subject: a feature, or a row index */
    LR_DROP_TRANSFORM = 0x400,     /* of a column that is no feature */
    LR_DROP_DEGREE = 0x800,        /* it has no effect */
    LR_DROP_RATE = 0x1000,         /* let descent choose its learning rate */
    LR_FIT_IN_MEMORY = 0x2000,     /* and not in one pass */
    LR_KEEP_ERRORS = 0x4000,       /* fit again, with standard errors */
    LR_SAVE_MODEL = 0x8000,        /* to have a file that is a model */
    LR_UPGRADE = 0x10000,          /* to a later version of the library */
    LR_OMIT_ROWS = 0x20000,        /* and fit again */
    LR_ALLOW_DEPENDENCE = 0x40000, /* by Newey-West or clustered errors */
    LR_ADD_LAGS = 0x80000,
    LR_SELECT_BY_CV = 0x100000,
    LR_SET_BASELINE = 0x200000,
    LR_LABEL_ROWS = 0x400000, /* to name them by a column, and not by lines */
    LR_DROP_GROUP = 0x800000  /* and hold out single rows */
} lr_remedy;

/* Written only on failure. Every function accepts NULL in its place. */
typedef struct {
    char message[512];
    unsigned remedies; /* a set of lr_remedy; 0 if there is none */
    char subject[64];  /* what a remedy applies to; or empty */

    /* For a mistake in a formula or the like: the caller's own text, and the
     * place in it. Otherwise NULL. */
    const char *text, *mark;
} lr_error;

void lr_explain(lr_error *err, const char *format, ...) LR_PRINTF(2, 3);
void lr_suggest(lr_error *err, unsigned remedies, const char *subject);

#define LR_FAIL(err, status, ...) (lr_explain(err, __VA_ARGS__), (status))

/* The same, with remedies. Their subject may be NULL. */
#define LR_FAIL_WITH(err, status, remedies, subject, ...) \
    (lr_explain(err, __VA_ARGS__), lr_suggest(err, remedies, subject), (status))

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
