/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3568777154. */
#ifndef LINREG_IO_TABLE_CATEGORIES_H
#define LINREG_IO_TABLE_CATEGORIES_H
#include <linreg/frame.h>

/* The check_category of a table that was read. Names of groups may be labels or
 * dates, so only their spelling is doubted. */
lr_status lr_check_category(const lr_table *table,
                            const lr_table_column *column, bool groups,
                            lr_error *err);

/* For text whose first letter or digit is a digit. */
bool lr_is_measurement(const char *word);
bool lr_is_numbered_item(const char *word);

#endif
