/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2599464218. */
#include "vocabulary.h"
#include "conventions.h"
#include <math.h>
#include <string.h>

bool lr_find_word(const char *const *words, const char *text, size_t *slot) {
    uint64_t hash = 0;
    for (const char *c = text; *c != '\0'; c++) {
        hash = (hash + (unsigned char)*c) * UINT64_C(0x9E3779B97F4A7C15);
    }
    for (size_t k = 0; k < 4; k++) {
        *slot = ((size_t)(hash >> 48) + k) % LR_WORD_SLOTS;
        if (words[*slot] == NULL || strcmp(words[*slot], text) == 0) {
            return words[*slot] != NULL;
        }
    }
    return false;
}

lr_meaning lr_meaning_of(const lr_vocabulary *v, const char *text,
                         const lr_dialect *dialect) {
    size_t slot;
    if (v->words != NULL && lr_find_word(v->words, text, &slot)) {
        return v->meanings[slot];
    }
    lr_meaning m = {.reading = lr_classify(text, dialect)};
    if (m.reading.kind == LR_WORD && !dialect->verbatim) {
        m.logical = lr_among(lr_logical_words, text) != NULL;
        for (size_t k = 0; k < 2; k++) {
            m.rival_date[k] =
                !isnan(lr_days_of(text, lr_rival_date_formats[k]));
        }
    }
    return m;
}

void lr_learn_word(lr_vocabulary *v, const char *text, lr_meaning *meaning) {
    if (v->meanings == NULL) {
        v->words = lr_new_array(&v->arena, LR_WORD_SLOTS, sizeof *v->words);
        v->meanings = lr_new_array(&v->arena, LR_WORD_SLOTS, sizeof *meaning);
        v->text->failed |= v->arena.failed;
    }
    meaning->word = lr_keep_word(v->text, text);
    if (!v->text->failed && strcmp(meaning->word, text) == 0) {
        size_t slot;
        lr_find_word(v->words, text, &slot);
        v->words[slot] = meaning->word;
        v->meanings[slot] = *meaning;
    }
}

void lr_forget_words(lr_vocabulary *v) {
    lr_arena_free(v->text);
    lr_arena_free(&v->arena);
    *v = (lr_vocabulary){.text = v->text};
}
