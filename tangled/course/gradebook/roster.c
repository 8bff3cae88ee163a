/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 2550345696. */
#include "gradebook.h"
#include <ctype.h>
#include <string.h>

static const char *file_name(const char *id) {
    const char *name = "";
    for (const char *c = id; *c != '\0'; c++) {
        unsigned char byte = (unsigned char)*c;
        bool safe =
            byte > 127 || isalnum(byte) || (c > id && strchr("._-@", byte));
        name = safe ? text("%s%c", name, *c) : text("%s%%%02X", name, byte);
    }
    return name;
}

static bool is_empty(const sheet *s, size_t row) {
    size_t j = 0;
    while (j < s->table.count && !*cell(s, row, s->table.columns[j].name)) {
        j++;
    }
    return j == s->table.count;
}

static void enrol(course *c, size_t row) {
    const char *id = cell(&c->roster, row, "id");
    if (*id == '\0' || strlen(id) > 64 || strcmp(id, printable(id)) != 0) {
        refuse(&c->roster, row, "an id needs 1 to 64 bytes, on one line");
    }
    for (size_t k = 0; k < c->student_count; k++) {
        if (lr_same_letters(c->students[k].id, id)) {
            size_t line = c->roster.table.lines[c->students[k].row];
            refuse(&c->roster, row,
                   text("the id %s is also on line %zu", id, line));
        }
    }
    mark *marks =
        granted(lr_new_array(&memory, c->part_count + 1, sizeof *marks));
    for (size_t p = 0; p <= c->part_count; p++) {
        marks[p] = (mark){NAN, NAN, "", "", NULL};
    }
    c->students[c->student_count++] =
        (student){row, id, file_name(id), "ungraded", "", marks};
}

void read_roster(course *c, const char *path) {
    c->roster = read_sheet(path);
    const lr_table *t = &c->roster.table;
    demand_column(&c->roster, "id");
    for (size_t j = 0; j < t->count; j++) {
        bool taken = is_reserved(t->columns[j].name);
        for (size_t p = 0; p < c->part_count; p++) {
            taken |= lr_same_letters(t->columns[j].name, c->parts[p].name);
        }
        if (taken) {
            refuse(&c->roster, t->rows,
                   text("the gradebook has its own column %s; rename this one",
                        t->columns[j].name));
        }
    }
    c->students = granted(lr_new_array(&memory, t->rows, sizeof *c->students));
    for (size_t row = 0; row < t->rows; row++) {
        if (!is_empty(&c->roster, row)) {
            enrol(c, row);
        }
    }
}
