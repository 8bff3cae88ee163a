/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 2185885387. */
#ifndef LINREG_ANALYSIS_NAMES_H
#define LINREG_ANALYSIS_NAMES_H
#include <linreg/frame.h>

#define LR_NAMES_SHOWN 12

/* Names for a message. An empty list is all zeros. */
typedef struct {
    const char *shown[LR_NAMES_SHOWN];
    size_t count;
} lr_name_list;

void lr_list_name(lr_name_list *list, const char *name);

/* "a, b, c", or "a, b, ... and 5 more". Empty if the arena has failed. */
const char *lr_join_names(const lr_name_list *list, lr_arena *arena);

/* Finds a column, or fails with a list of those that there are. */
lr_status lr_need_column(const lr_table *table, const char *name,
                         const lr_table_column **column, lr_arena *arena,
                         lr_error *err);

#endif
