/* Tangled from chapters/appendices/packaging.nw; edit that file. Checksum 1804820800. */
#include <linreg/linreg.h>

static lr_status fit(const lr_table *table, const char *target, lr_arena *arena,
                     lr_error *err) {
    lr_sample sample;
    lr_report report;
    lr_selection columns = {.target = target};
    lr_analysis asked = {.errors = LR_HC3};
    LR_TRY(lr_take_sample(table, columns, &sample, arena, err));
    LR_TRY(lr_fit_and_report(&sample, asked, &report, err));
    for (size_t k = 0; k < report.count; k++) {
        lr_estimate e = report.terms[k].estimate;
        printf("%-12s %9.4f +- %.4f\n", report.terms[k].name, e.value, e.error);
    }
    for (const lr_note *note = report.warnings.first; note; note = note->next) {
        fprintf(stderr, "%s\n", note->text);
    }
    lr_report_free(&report);
    return LR_OK;
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        fputs("give a readable file, and the name of its target\n", stderr);
        return 2;
    }
    lr_table table;
    lr_arena arena = {0};
    lr_error err;
    lr_status status = lr_read_table(file, (lr_table_options){0}, &table, &err);
    fclose(file);
    if (status == LR_OK) {
        status = fit(&table, argv[2], &arena, &err);
        lr_table_free(&table);
    }
    if (status != LR_OK) {
        fprintf(stderr, "%s\n", err.message);
    }
    lr_arena_free(&arena);
    return status == LR_OK ? 0 : 1;
}
