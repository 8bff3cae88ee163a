/* Tangled from chapters/A3-table.nw; edit that file. Checksum 3302099164. */
#ifndef LINREG_TABLE_H
#define LINREG_TABLE_H
#include <linreg/frame.h>
#include <stdio.h>
LR_BEGIN_DECLS

#define LR_MOST_COLUMNS 20000
#define LR_MOST_CELL_BYTES 65536

/* All zeros means: work it out from the file. */
typedef struct {
    char delimiter;
    char decimal;         /* '.' or ',' */
    size_t header_line;   /* counted from 1 */
    const char *encoding; /* a name that iconv knows; by default, UTF-8 */

    /* Lists of columns, with commas between, whose numbers also keep their
     * spelling. Either may be NULL. */
    const char *keep_text[2];
} lr_table_options;

/* Only a table that was read successfully needs freeing. */
lr_status lr_read_table(FILE *file, lr_table_options options, lr_table *table,
                        lr_error *err);
void lr_table_free(lr_table *table);

LR_END_DECLS
#endif
