/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 3234470684. */
#ifndef LINREG_ANALYSIS_SELECT_H
#define LINREG_ANALYSIS_SELECT_H
#include <linreg/sample.h>

/* Fills in the sample's formula and group. */
lr_status lr_select(const lr_table *table, lr_selection selection,
                    lr_sample *sample, lr_arena *arena, lr_error *err);

/* These say how many of the rows were left out, if any were. */
void lr_note_absent(lr_sample *s, size_t count, size_t rows, lr_arena *arena);
void lr_note_dropped(lr_sample *s, size_t count, size_t rows,
                     const char *blamed, lr_arena *arena);

#endif
