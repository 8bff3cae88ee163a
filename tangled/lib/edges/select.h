/* Tangled from chapters/A4-sample.nw; edit that file. Checksum 3020998093. */
#ifndef LINREG_SELECT_H
#define LINREG_SELECT_H
#include <linreg/sample.h>

/* Fills in the sample's target and recipe. */
lr_status lr_select(const lr_table *table, lr_selection selection,
                    lr_sample *sample, lr_arena *arena, lr_error *err);

/* Refuses a column of text that is probably not meant as a category. Names of
 * groups may be labels or dates, so only their spelling is doubted. */
lr_status lr_check_category(const lr_table *table,
                            const lr_table_column *column, bool groups,
                            lr_arena *arena, lr_error *err);

#endif
