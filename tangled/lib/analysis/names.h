/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 1442550274. */
#ifndef LINREG_ANALYSIS_NAMES_H
#define LINREG_ANALYSIS_NAMES_H
#include <linreg/design.h>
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

/* Lists a design's columns, given in order by their places in theta. Several
 * of one term are named once, as in "firm (9 columns)". Start it with only the
 * design and the arena. */
typedef struct {
    const lr_design *design;
    lr_arena *arena;
    lr_name_list names;
    const lr_design_column *last;
    size_t run; /* how many the last name stands for */
} lr_column_list;

void lr_list_column(lr_column_list *list, size_t place);

/* Finds a column, or fails with a list of those that there are. */
lr_status lr_need_column(const lr_table *table, const char *name,
                         const lr_table_column **column, lr_arena *arena,
                         lr_error *err);

#endif
