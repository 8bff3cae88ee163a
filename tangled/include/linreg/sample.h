/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 3595234310. */
#ifndef LINREG_SAMPLE_H
#define LINREG_SAMPLE_H
#include <linreg/design.h>
#include <linreg/table.h>
LR_BEGIN_DECLS

/* What to do about a missing value. A median can fill only a numeric feature;
 * rows that lack anything else are still dropped. */
typedef enum {
    LR_DROP,
    LR_REFUSE,
    LR_FILL
} lr_missing;

/* The lists are names with commas between them, or NULL. With no list of
 * features, every column but the target, the weights and the group is one. */
typedef struct {
    const char *target, *features, *ignore, *categorical, *log;
    size_t degree;
    lr_missing missing;
    bool no_intercept;

    const char *weights, *group; /* the name of one column each, or NULL */
} lr_selection;

typedef struct {
    lr_formula formula;
    size_t degree; /* that was asked for */
    const char *group;
    lr_rows rows;   /* none has a weight of 0 */
    lr_notes notes; /* the table's, and what was dropped or filled */
} lr_sample;

/* The sample lives in the arena, and refers to the table. */
lr_status lr_take_sample(const lr_table *table, lr_selection selection,
                         lr_sample *sample, lr_arena *arena, lr_error *err);

LR_END_DECLS
#endif
