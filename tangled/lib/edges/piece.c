/* Tangled from chapters/A3-table.nw; edit that file. Checksum 2298051404. */
#include "reader.h"
#include <string.h>

lr_status lr_lend_piece(lr_reader *r, lr_error *err) {
    lr_table piece = {.rows = r->table->rows, .lines = r->table->lines};
    piece.columns = lr_new_array(r->words, r->width, sizeof *piece.columns);
    for (size_t j = 0; j < r->width && piece.columns != NULL; j++) {
        lr_draft d = r->drafts[j];
        if (d.words > 0) {
            lr_judge_column(&d, j + 1, (lr_habits){0}, r->words);
        }
        if (*d.column.name != '\0') {
            piece.columns[piece.count++] = d.column;
        }
    }
    LR_TRY(lr_arena_status(r->words, err));
    LR_TRY(r->handler(&piece, r->context, err));
    for (size_t j = 0; j < r->width; j++) {
        if (r->drafts[j].column.words != NULL) {
            memset(r->drafts[j].column.words, 0, piece.rows * sizeof(char *));
        }
    }
    lr_arena_free(r->words);
    r->table->rows = 0;
    return LR_OK;
}
