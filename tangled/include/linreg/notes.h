/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 3524429866. */
#ifndef LINREG_NOTES_H
#define LINREG_NOTES_H
#include <linreg/arena.h>
LR_BEGIN_DECLS

/* Things that a user should be told, in order. An empty list is all zeros. */
typedef struct lr_note {
    const char *text;
    struct lr_note *next;
    unsigned remedies; /* as in lr_error */
} lr_note;

typedef struct {
    lr_note *first, *last;
} lr_notes;

/* The text is not copied. A lack of memory is remembered by the arena. */
void lr_add_note(lr_notes *notes, lr_arena *arena, const char *text);

/* The same, with remedies. */
void lr_add_note_with(lr_notes *notes, lr_arena *arena, unsigned remedies,
                      const char *text);

/* Adds each note of one list to another. */
void lr_copy_notes(lr_notes from, lr_notes *to, lr_arena *arena);

/* Adds a note, with text made as by printf. */
#define LR_NOTE(notes, arena, ...) \
    lr_add_note(notes, arena, lr_new_text(arena, __VA_ARGS__))

LR_END_DECLS
#endif
