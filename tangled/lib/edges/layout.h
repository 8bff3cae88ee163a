/* Tangled from chapters/A3-table.nw; edit that file. Checksum 1979027620. */
#ifndef LINREG_LAYOUT_H
#define LINREG_LAYOUT_H
#include <linreg/table.h>

typedef struct {
    size_t top;  /* the table's first line: 2 if line 1 names the delimiter */
    bool labels; /* each row starts with a label, which has no cell above it */
} lr_layout;

/* Fills in the delimiter and the header's line, where they are 0, from the
 * first block of a file. `whole` says that there is no other block. */
lr_status lr_find_layout(const char *text, bool whole,
                         lr_table_options *options, lr_layout *layout,
                         lr_error *err);

#endif
