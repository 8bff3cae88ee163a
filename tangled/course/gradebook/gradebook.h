/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 3343465842. */
#ifndef GRADEBOOK_H
#define GRADEBOOK_H
#include <linreg/table.h>
#include <math.h>

typedef struct {
    const char *path;
    lr_table table;
} sheet;

typedef struct {
    const char *name, *kind, *title;
    double points;
} part;

/* A number that has not been given is NaN. */
typedef struct {
    double automatic, manual;
    const char *reason, *comment,
        *sheet; /* the last is where the teacher gave it */
} mark;

typedef struct {
    size_t row;
    const char *id, *file; /* the id, and its spelling in file names */
    const char *status, *note;
    mark *marks; /* one for each part, and then one for lateness */
} student;

typedef struct {
    sheet roster;
    student *students;
    part *parts;
    size_t student_count, part_count;
} course;

sheet read_sheet(const char *path);
const char *cell(const sheet *s, size_t row, const char *column); /* or "" */
void demand_column(const sheet *s, const char *column);
double number(const sheet *s, size_t row, const char *column); /* or NaN */
_Noreturn void refuse(const sheet *s, size_t row, const char *complaint);

void read_rubric(course *c, const char *path);
void read_roster(course *c, const char *path);
void read_marks(course *c, const char *path);
void read_record(const course *c, student *s, const char *folder);
void write_results(const course *c, const char *folder);

/* A mark as it counts, and whether a name is one of the gradebook's columns. */
double points_of(mark m);
bool is_reserved(const char *name);

extern lr_arena memory;
void *granted(void *allocation);
#define text(...) ((char *)granted(lr_new_text(&memory, __VA_ARGS__)))
char *printable(const char *words);

#endif
