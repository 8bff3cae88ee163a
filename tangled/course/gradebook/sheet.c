/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 3829569581. */
#include "gradebook.h"
#include <stdlib.h>
#include <string.h>

lr_arena memory;

void *granted(void *allocation) {
    if (allocation == NULL) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return allocation;
}

char *printable(const char *words) {
    char *copy = text("%s", words);
    lr_make_printable(copy);
    return copy;
}

_Noreturn void refuse(const sheet *s, size_t row, const char *complaint) {
    const char *where =
        row < s->table.rows ? text(", line %zu", s->table.lines[row]) : "";
    fprintf(stderr, "%s%s: %s\n", s->path, where, printable(complaint));
    exit(1);
}

sheet read_sheet(const char *path) {
    sheet s = {.path = path};
    FILE *file = fopen(path, "rb");
    lr_error err;
    if (file == NULL) {
        perror(path);
        exit(1);
    }
    lr_status status = lr_read_table(file, (lr_table_options){.all_text = true},
                                     &s.table, &err);
    fclose(file);
    if (status != LR_OK) {
        bool encoding = (err.remedies & LR_SET_ENCODING) != 0;
        refuse(&s, 0, text("%s%s", err.message, encoding ? " UTF-8" : ""));
    }
    for (const lr_note *note = s.table.notes.first; note; note = note->next) {
        fprintf(stderr, "%s: %s\n", path, note->text);
    }
    return s;
}

void demand_column(const sheet *s, const char *column) {
    if (lr_find_column(&s->table, column) == NULL) {
        refuse(s, s->table.rows, text("there is no column named %s", column));
    }
}

const char *cell(const sheet *s, size_t row, const char *column) {
    const lr_table_column *c = lr_find_column(&s->table, column);
    return c != NULL && c->words != NULL && c->words[row] != NULL
               ? c->words[row]
               : "";
}

double number(const sheet *s, size_t row, const char *column) {
    const lr_table_column *c = lr_find_column(&s->table, column);
    if (c->kind != LR_NUMBERS) {
        refuse(s, s->table.rows, c->problem);
    }
    if (isnan(c->values[row]) && *cell(s, row, column) != '\0') {
        refuse(s, row, text("%s is not a number", cell(s, row, column)));
    }
    return c->values[row];
}
