/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1700231438. */
#ifndef LINREG_IO_TABLE_VOCABULARY_H
#define LINREG_IO_TABLE_VOCABULARY_H
#include "cells.h"

#define LR_WORD_SLOTS 0x10000

/* Whether the text is in a table of that many words or NULLs. The slot is where
 * it is, or where to put it. */
bool lr_find_word(const char *const *words, const char *text, size_t *slot);

typedef struct {
    lr_reading reading;
    bool logical, rival_date[2]; /* for a word: can it be read as such? */
    const char *word;            /* its lasting copy; or NULL */
} lr_meaning;

/* The cells that one dialect has read lately. Set `text`, and zero the rest. */
typedef struct {
    lr_arena *text; /* keeps the words, and remembers any failure */
    const char **words;
    lr_meaning *meanings;
    lr_arena arena;
} lr_vocabulary;

lr_meaning lr_meaning_of(const lr_vocabulary *v, const char *text,
                         const lr_dialect *dialect);

/* Gives the meaning its lasting copy of the text, and remembers both. */
void lr_learn_word(lr_vocabulary *v, const char *text, lr_meaning *meaning);

/* Frees the words too. */
void lr_forget_words(lr_vocabulary *v);

#endif
