/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 282541364. */
#include "gradebook.h"
#include <string.h>

void read_rubric(course *c, const char *path) {
    sheet s = read_sheet(path);
    demand_column(&s, "points");
    c->part_count = s.table.rows;
    c->parts = granted(lr_new_array(&memory, c->part_count, sizeof *c->parts));
    for (size_t row = 0; row < c->part_count; row++) {
        part p = {cell(&s, row, "part"), cell(&s, row, "kind"),
                  printable(cell(&s, row, "title")), number(&s, row, "points")};
        bool taken = is_reserved(p.name) || strcmp(p.name, "analysis") == 0;
        for (size_t k = 0; k < row; k++) {
            taken |= strcmp(c->parts[k].name, p.name) == 0;
        }
        size_t fair = strspn(p.name, "abcdefghijklmnopqrstuvwxyz0123456789_");
        if (taken || fair == 0 || p.name[fair] != '\0') {
            refuse(&s, row,
                   "a part needs a name of its own, from a-z, 0-9 and _");
        }
        if (strcmp(p.kind, "code") != 0 && strcmp(p.kind, "analysis") != 0 &&
            strcmp(p.kind, "written") != 0) {
            refuse(&s, row, "the kind must be code, analysis or written");
        }
        if (!(p.points >= 0)) {
            refuse(&s, row, "the points must be 0 or more");
        }
        c->parts[row] = p;
    }
}
