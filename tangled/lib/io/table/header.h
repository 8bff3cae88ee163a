/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3951940288. */
#ifndef LINREG_IO_TABLE_HEADER_H
#define LINREG_IO_TABLE_HEADER_H
#include "column.h"

/* Names one draft for each filled cell of the header; a column with no name
 * gets an empty one. Unless `trusted`, a header of numbers is refused. */
lr_status lr_read_header(const lr_record *header, bool trusted,
                         lr_column_draft *drafts, lr_arena *arena,
                         lr_error *err);

#endif
