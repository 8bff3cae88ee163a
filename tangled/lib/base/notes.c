/* Tangled from chapters/appendices/base.nw; edit that file. Checksum 1265370645. */
#include <linreg/notes.h>

void lr_add_note(lr_notes *notes, lr_arena *arena, const char *text) {
    lr_add_note_with(notes, arena, 0, text);
}

void lr_add_note_with(lr_notes *notes, lr_arena *arena, unsigned remedies,
                      const char *text) {
    lr_note *note = lr_new_array(arena, 1, sizeof *note);
    if (note != NULL) {
        *note = (lr_note){text, NULL, remedies};
        *(notes->last != NULL ? &notes->last->next : &notes->first) = note;
        notes->last = note;
    }
}

void lr_copy_notes(lr_notes from, lr_notes *to, lr_arena *arena) {
    for (const lr_note *note = from.first; note != NULL; note = note->next) {
        lr_add_note_with(to, arena, note->remedies, note->text);
    }
}
