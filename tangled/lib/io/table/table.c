/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3213957935. */
#include "column.h"
#include <stdlib.h>

void lr_table_free(lr_table *table) {
    for (size_t j = 0; j < table->count; j++) {
        lr_free_column(&table->columns[j]);
    }
    free(table->lines);
    lr_arena_free(&table->arena);
    *table = (lr_table){0};
}
