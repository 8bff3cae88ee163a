/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 3390693005. */
#ifndef LINREG_ANALYSIS_SELECT_H
#define LINREG_ANALYSIS_SELECT_H
#include <linreg/sample.h>

/* Fills in the sample's target and recipe. */
lr_status lr_select(const lr_table *table, lr_selection selection,
                    lr_sample *sample, lr_arena *arena, lr_error *err);

/* These say how many of the rows were left out, if any were. */
void lr_note_absent(lr_sample *s, size_t count, size_t rows, lr_arena *arena);
void lr_note_dropped(lr_sample *s, size_t count, size_t rows,
                     const char *blamed, lr_arena *arena);

/* Refuses a column of text that is probably not meant as a category. Names of
 * groups may be labels or dates, so only their spelling is doubted. */
lr_status lr_check_category(const lr_table *table,
                            const lr_table_column *column, bool groups,
                            lr_arena *arena, lr_error *err);

/* For text whose first letter or digit is a digit. */
bool lr_is_measurement(const char *word);
bool lr_is_numbered_item(const char *word);

#endif
