/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 667305310. */
#include "gradebook.h"
#include <csv.h>
#include <stdlib.h>
#include <string.h>

static const char *const added[] = {"score", "max_score", "auto_score",
                                    "auto_max", "status", "late"};

bool is_reserved(const char *name) {
    size_t k = 0;
    while (k < 6 && !lr_same_letters(added[k], name)) {
        k++;
    }
    return k < 6;
}

static bool is_written(const course *c, size_t p) {
    return strcmp(c->parts[p].kind, "written") == 0;
}

typedef struct {
    double score, most, automatic, most_automatic, late;
    const char *status;
} totals;

static totals add_up(const course *c, const student *s) {
    totals t = {.late = fmax(s->marks[c->part_count].manual, 0)};
    for (size_t p = 0; p < c->part_count; p++) {
        t.score += points_of(s->marks[p]);
        t.most += c->parts[p].points;
        if (!is_written(c, p)) {
            t.automatic += s->marks[p].automatic;
            t.most_automatic += c->parts[p].points;
        }
    }
    t.score = t.score < t.late ? 0 : t.score - t.late;
    t.status = s->status;
    if (!isnan(t.score)) {
        t.status = "graded";
    } else if (strcmp(s->status, "graded") == 0) {
        t.status = isnan(t.automatic) ? "ungraded" : "pending";
    }
    return t;
}

static FILE *create(const char *folder, const char *name) {
    FILE *file = fopen(text("%s/%s", folder, name), "w");
    if (file == NULL) {
        perror(name);
        exit(1);
    }
    return file;
}

static void finish(FILE *file) {
    if (ferror(file) || fclose(file) != 0) {
        perror("writing the results");
        exit(1);
    }
}

/* An apostrophe stops a spreadsheet from taking text for a formula. */
static void put_cell(FILE *file, const char *words, bool last) {
    bool formula = *words != '\0' && strchr("=+-@\t\r", *words) != NULL;
    words = formula ? text("'%s", words) : words;
    if (strpbrk(words, ",;\t\"\r\n") != NULL) {
        csv_fwrite(file, words, strlen(words));
    } else {
        fputs(words, file);
    }
    fputc(last ? '\n' : ',', file);
}

static const char *shown(double points, const char *otherwise) {
    return isnan(points) ? otherwise : text("%.10g", points);
}

static const char *shown_part(const course *c, const student *s, size_t p) {
    bool awaited = is_written(c, p) && strcmp(s->status, "graded") == 0;
    return shown(points_of(s->marks[p]), awaited ? "pending" : "");
}

/* The ledger repeats each cell on a line, for finding what has changed. */
static void put_row(const course *c, const student *s, FILE *grades,
                    FILE *ledger) {
    totals t = add_up(c, s);
    const char *sums[] = {
        shown(t.score, ""), shown(t.most, ""), shown(t.automatic, ""),
        shown(t.most_automatic, ""), t.status, shown(t.late, "")};
    for (size_t j = 0; j < c->roster.table.count; j++) {
        put_cell(grades,
                 cell(&c->roster, s->row, c->roster.table.columns[j].name),
                 false);
    }
    for (size_t k = 0; k < 6 + c->part_count; k++) {
        const char *value = k < 6 ? sums[k] : shown_part(c, s, k - 6);
        put_cell(grades, value, k == 5 + c->part_count);
        fprintf(ledger, "%s\t%s\t%s\n", s->id,
                k < 6 ? added[k] : c->parts[k - 6].name, value);
    }
}

static void write_feedback(const course *c, const student *s, FILE *file) {
    totals t = add_up(c, s);
    fprintf(file, "%s %s\n", s->id,
            printable(cell(&c->roster, s->row, "name")));
    fprintf(file, "Status: %s%s%s\n", t.status, *s->note ? "; " : "", s->note);
    fprintf(file, "Score: %s of %g\n", shown(t.score, "not yet known, out"),
            t.most);
    for (size_t p = 0; p < c->part_count; p++) {
        mark m = s->marks[p];
        fprintf(file, "\n%s: %s of %g. %s\n", c->parts[p].name,
                shown(points_of(m), "not marked, out"), c->parts[p].points,
                c->parts[p].title);
        if (*m.reason != '\0') {
            fprintf(file, "    Checks: %s\n", m.reason);
        }
        if (*m.comment != '\0' || !isnan(m.manual)) {
            fprintf(file, "    Marked by your teacher. %s\n", m.comment);
        }
    }
    if (t.late > 0) {
        fprintf(file, "\nLate: %g taken off. %s\n", t.late,
                s->marks[c->part_count].comment);
    }
    finish(file);
}

static void write_blank_marks(const course *c, FILE *file) {
    fputs("id,part,points,comment\n", file);
    for (size_t k = 0; k < c->student_count; k++) {
        for (size_t p = 0; p < c->part_count; p++) {
            if (is_written(c, p)) {
                put_cell(file, c->students[k].id, false);
                fprintf(file, "%s,,\n", c->parts[p].name);
            }
        }
    }
    finish(file);
}

void write_results(const course *c, const char *folder) {
    FILE *grades = create(folder, "grades.csv"),
         *ledger = create(folder, "ledger");
    for (size_t j = 0; j < c->roster.table.count; j++) {
        put_cell(grades, c->roster.table.columns[j].name, false);
    }
    for (size_t k = 0; k < 6 + c->part_count; k++) {
        put_cell(grades, k < 6 ? added[k] : c->parts[k - 6].name,
                 k == 5 + c->part_count);
    }
    for (const student *s = c->students; s < c->students + c->student_count;
         s++) {
        put_row(c, s, grades, ledger);
        write_feedback(c, s, create(folder, text("feedback/%s.txt", s->file)));
    }
    write_blank_marks(c, create(folder, "marks.csv"));
    finish(grades);
    finish(ledger);
}
