/* Tangled from chapters/A3-table.nw; edit that file. Checksum 3294568755. */
#ifndef LINREG_CELLS_H
#define LINREG_CELLS_H
#include <linreg/arena.h>
LR_BEGIN_DECLS

typedef enum {
    LR_MISSING,
    LR_WORD,
    LR_PLAIN, /* a number with no mark to doubt */
    LR_POINT,
    LR_COMMA,
    LR_POINT_OR_THOUSANDS,
    LR_COMMA_OR_THOUSANDS,
    LR_CELL_CLASSES
} lr_cell_class;

/* `decimal` is '.' or ',', or 0 to accept either. *value is NaN unless the cell
 * is a finite number. */
lr_cell_class lr_classify(const char *text, char decimal, double *value);

/* A copy of valid UTF-8 in Unicode's composed form, so that an accented letter
 * is the same however it was typed. */
char *lr_keep_word(lr_arena *arena, const char *text);

/* Whether the name starts some item of a list, in any case. It may be that the
 * item is a longer name, which costs only a little memory. */
bool lr_mentions(const char *list, const char *name);

/* Cuts white space from both ends, and returns the new start. */
char *lr_trim(char *text);

/* Reads a number from the start of the text, and returns its end; or else NULL.
 * It may be infinite or NaN. With a decimal mark of 0, it has no fraction. */
const char *lr_parse_number(const char *text, const char *end, char decimal,
                            double *value);

LR_END_DECLS
#endif
