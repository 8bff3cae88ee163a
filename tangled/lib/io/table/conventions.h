/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2622052583. */
#ifndef LINREG_IO_TABLE_CONVENTIONS_H
#define LINREG_IO_TABLE_CONVENTIONS_H
#include <stdint.h>

/* Each list ends with NULL. */
extern const char *const lr_standard_marks[];
extern const char *const lr_shorthand_marks[];
extern const char *const lr_marks_among_numbers[];
extern const char *const lr_dashes[];
extern const char *const lr_logical_words[]; /* for 0 and for 1, in turn */
extern const char *const lr_comment_signs[];
extern const char *const lr_note_headings[];
extern const char *const lr_total_labels[];
extern const char *const lr_index_names[];  /* whose case matters */
extern const char *const lr_date_formats[]; /* in strftime's letters */
extern const char *const lr_rival_date_formats[];
extern const char *const lr_months[]; /* the short names, then the long */
extern const char *const lr_units[];
extern const char *const lr_short_words[]; /* that could pass for codes */

extern const char lr_delimiters[]; /* the earlier wins a tie */
extern const char lr_thousands_separators[];

/* The ASCII for a character that is typeset in numbers; or 0. */
char lr_ascii_for(int32_t character);

/* The entry that is this text, but for the case of its letters; or NULL. */
const char *const *lr_among(const char *const *list, const char *text);

#endif
