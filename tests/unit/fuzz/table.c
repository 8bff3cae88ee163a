/* Tangled from chapters/appendices/fuzzing.nw; edit that file. Checksum 1124004324. */
#include "fuzz.h"

static void fit(const lr_table *table, unsigned choices, FILE *sink) {
    lr_selection columns = {.target = table->columns[table->count - 1].name};
    columns.degree = table->count < 5 && choices & 1 ? 2 : 1;
    columns.missing = choices & 2 ? LR_FILL : LR_DROP;
    columns.weights = choices & 4 ? table->columns[0].name : NULL;
    lr_analysis asked = {.errors = choices & 8 ? LR_HC3 : LR_CLASSICAL};
    asked.validate = table->rows < 12 && choices & 16;
    lr_arena arena = {0};
    lr_sample sample;
    lr_report report;
    if (accepted(lr_take_sample(table, columns, &sample, &arena, &why)) &&
        accepted(lr_fit_and_report(&sample, asked, &report, &why))) {
        require(lr_write_json(&report, sink, &why) == LR_OK);
        require(lr_write_text(&report, sink, &why) == LR_OK);
        require(lr_plot_fit(&sample, &report, LR_SVG, sink, &why) == LR_OK);
        survives_saving(&report.model);
        lr_report_free(&report);
    }
    lr_arena_free(&arena);
}

static void try_file(FILE *file, size_t size, FILE *sink) {
    lr_table table;
    if (accepted(lr_read_table(file, (lr_table_options){0}, &table, &why))) {
        if (table.count > 0 && table.count * table.rows < 200) {
            fit(&table, (unsigned)size, sink);
        }
        lr_table_free(&table);
    }
}
