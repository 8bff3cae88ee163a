/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 4019763594. */
#ifndef LINREG_IO_TABLE_LAYOUT_H
#define LINREG_IO_TABLE_LAYOUT_H
#include "records.h"

typedef struct {
    lr_separator separator;
    size_t top; /* the table's first line: 2 if line 1 names the delimiter */
    size_t header_line;
    bool labels; /* each row starts with a label, which has no cell above it */
    bool sign;   /* the header starts with a comment's sign, above no column */
} lr_layout;

/* Works out what the options leave open, from the first block of a file.
 * `whole` says that there is no other block. */
lr_status lr_find_layout(const char *text, bool whole,
                         const lr_table_options *options, lr_layout *layout,
                         lr_error *err);

#endif
