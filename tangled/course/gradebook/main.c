/* Tangled from chapters/appendices/gradebook.nw; edit that file. Checksum 1821700794. */
#include "gradebook.h"

/* usage: gradebook RUBRIC                lists the parts
 *        gradebook RUBRIC ROSTER         lists the students
 *        gradebook RUBRIC ROSTER FOLDER [MARKS...]
 * The last reads FOLDER/record, and writes the results in FOLDER. */
int main(int argc, char **argv) {
    static course c;
    if (argc < 2) {
        return 2;
    }
    read_rubric(&c, argv[1]);
    for (const part *p = c.parts; argc == 2 && p < c.parts + c.part_count;
         p++) {
        printf("%s\t%s\t%g\t%s\n", p->name, p->kind, p->points, p->title);
    }
    if (argc > 2) {
        read_roster(&c, argv[2]);
    }
    for (student *s = c.students; s != NULL && s < c.students + c.student_count;
         s++) {
        if (argc == 3) {
            printf("%s\t%s\t%s\t%s\n", s->file, s->id,
                   printable(cell(&c.roster, s->row, "email")),
                   printable(cell(&c.roster, s->row, "name")));
        } else {
            read_record(&c, s, text("%s/record", argv[3]));
        }
    }
    for (int k = 4; k < argc; k++) {
        read_marks(&c, argv[k]);
    }
    if (argc > 3) {
        write_results(&c, argv[3]);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
