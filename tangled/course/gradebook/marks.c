/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 3279081971. */
#include "gradebook.h"
#include <string.h>

/* Lateness comes after the last part. */
static size_t find_part(const course *c, const char *name) {
    size_t p = 0;
    while (p < c->part_count && !lr_same_letters(c->parts[p].name, name)) {
        p++;
    }
    return p;
}

/* Each line is a name, a verdict and some words, with tabs between. */
void read_record(const course *c, student *s, const char *folder) {
    FILE *file = fopen(text("%s/%s.tsv", folder, s->file), "r");
    char line[4096];
    while (file != NULL && fgets(line, sizeof line, file) != NULL) {
        const char *name = strtok(line, "\t"), *verdict = strtok(NULL, "\t\n");
        const char *words = strtok(NULL, "\n");
        words = printable(words != NULL ? words : "");
        size_t p = verdict != NULL ? find_part(c, name) : c->part_count;
        if (p < c->part_count) {
            s->marks[p].automatic =
                strcmp(verdict, "right") == 0 ? c->parts[p].points : 0;
            s->marks[p].reason = words;
        } else if (verdict != NULL && strcmp(name, "status") == 0) {
            s->status = text("%s", verdict);
            s->note = words;
        }
    }
    if (file != NULL) {
        fclose(file);
    }
}

static void take_mark(course *c, const sheet *marks, size_t row) {
    const char *id = cell(marks, row, "id"), *name = cell(marks, row, "part");
    size_t k = 0, p = find_part(c, name);
    id += *id == '\'' && id[1] != '\0' && strchr("=+-@", id[1]) ? 1
                                                                : 0; /* ours */
    double points = number(marks, row, "points");
    while (k < c->student_count && !lr_same_letters(c->students[k].id, id)) {
        k++;
    }
    if (k == c->student_count) {
        refuse(marks, row,
               text("\"%s\" is not on the roster; restore any leading zero, or "
                    "delete the row",
                    id));
    }
    if (p == c->part_count && !lr_same_letters(name, "late")) {
        refuse(marks, row, text("\"%s\" is neither a part nor late", name));
    }
    if (p < c->part_count && (points < 0 || points > c->parts[p].points)) {
        refuse(marks, row, text("%s is out of %g", name, c->parts[p].points));
    }
    mark *m = &c->students[k].marks[p];
    points = fabs(points); /* a penalty may be written with either sign */
    if (!isnan(points) && !isnan(m->manual) && points != m->manual) {
        if (m->sheet == marks->path) {
            refuse(marks, row,
                   text("%s already has %g for %s", id, m->manual, name));
        }
        fprintf(stderr, "%s: %g for %s, from %s, replaces %g from %s\n", id,
                points, name, marks->path, m->manual, m->sheet);
    }
    m->sheet = isnan(points) ? m->sheet : marks->path;
    m->manual = isnan(points) ? m->manual : points;
    m->comment =
        *cell(marks, row, "comment") ? cell(marks, row, "comment") : m->comment;
}

void read_marks(course *c, const char *path) {
    sheet marks = read_sheet(path);
    demand_column(&marks, "id");
    demand_column(&marks, "part");
    demand_column(&marks, "points");
    for (size_t row = 0; row < marks.table.rows; row++) {
        if (*cell(&marks, row, "points") || *cell(&marks, row, "comment")) {
            take_mark(c, &marks, row);
        }
    }
}

double points_of(mark m) {
    return isnan(m.manual) ? m.automatic : m.manual;
}
