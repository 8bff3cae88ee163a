/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1193341180. */
#ifndef LINREG_IO_TABLE_CELLS_H
#define LINREG_IO_TABLE_CELLS_H
#include "../../base/trim.h"
#include <linreg/arena.h>
LR_BEGIN_C

typedef enum {
    LR_MISSING,
    LR_WORD,
    LR_PLAIN, /* a number with no mark to doubt */
    LR_POINT, /* one that shows the decimal mark to be a point */
    LR_COMMA,
    LR_POINT_OR_THOUSANDS,
    LR_COMMA_OR_THOUSANDS,
    LR_CELL_CLASSES
} lr_cell_class;

typedef enum {
    LR_BARE,
    LR_TYPESET, /* with thousands separators, say, or a true minus sign */
    LR_PER_CENT,
    LR_DATE,
    LR_NOTATIONS
} lr_notation;

typedef struct {
    lr_cell_class kind;
    lr_notation notation;
    double value; /* NaN unless the cell is a finite number */
} lr_reading;

/* What is known about how a file writes its cells. */
typedef struct {
    char decimal;         /* '.' or ',' if the user has said; or 0 */
    bool comma_separated; /* so that a comma is no decimal mark, unless said */
    bool verbatim;        /* only bare numbers and the standard marks count */
    const char **marks;   /* the user's, in a list that ends with NULL */
    double *mark_values;  /* of those that are numbers, such as -999 */
    size_t mark_value_count;
} lr_dialect;

lr_reading lr_classify(const char *text, const lr_dialect *dialect);

/* Each of these gives LR_WORD if the text is not of its kind. */
lr_reading lr_read_bare(const char *text, const lr_dialect *dialect);
lr_reading lr_read_typeset(const char *text, const lr_dialect *dialect);
lr_reading lr_read_date(const char *text);

/* NaN if the text is no date in this format. */
double lr_days_of(const char *text, const char *format);

/* Gives the dialect the marks of a list with commas between. */
void lr_set_marks(lr_dialect *dialect, const char *list, lr_arena *arena);

/* The entry in the dialect's lists of marks for this text; or NULL. */
const char *const *lr_find_mark(const char *text, const lr_dialect *dialect);
bool lr_is_mark_value(double value, const lr_dialect *dialect);

/* Whether a line or a cell starts as a comment does. */
bool lr_starts_comment(const char *text);

/* A copy of valid UTF-8 in Unicode's composed form, so that an accented letter
 * is the same however it was typed. */
char *lr_keep_word(lr_arena *arena, const char *text);

/* Whether the name is in a list with commas between, in any case. */
bool lr_mentions(const char *list, const char *name);

/* Reads a number from the start of the text, and returns its end; or else NULL.
 * It may be infinite or NaN. With a decimal mark of 0, it has no fraction. */
const char *lr_parse_number(const char *text, const char *end, char decimal,
                            double *value);

LR_END_C
#endif
