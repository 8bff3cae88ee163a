/* Tangled from chapters/appendices/packaging.nw; edit that file. Checksum 312637022. */
#include <linreg/linreg.h>

/* Fits progression ~ bmi * sex + log(bp), prints the report, and saves it. */
static lr_status fit(const lr_table *table, lr_arena *arena, lr_error *err) {
    lr_input inputs[] = {{.name = "bmi"},
                         {.name = "sex", .categorical = true},
                         {.name = "bp", .log = true}};
    size_t bmi = 0, sex = 1, bp = 2, both[] = {bmi, sex};
    lr_term terms[] = {{1, &bmi}, {1, &sex}, {1, &bp}, {2, both}};
    lr_selection used = {.target = "progression", .features = "bmi,sex,bp"};
    lr_sample sample; /* the rows in which none of those is missing */
    lr_report report;
    LR_TRY(lr_take_sample(table, used, &sample, arena, err));
    sample.formula = (lr_formula){.response = "progression",
                                  .inputs = inputs,
                                  .terms = terms,
                                  .input_count = 3,
                                  .term_count = 4};
    LR_TRY(lr_fit_and_report(&sample, (lr_analysis){0}, &report, err));
    lr_status status = lr_write_text(&report, stdout, err);
    if (status == LR_OK) {
        status = lr_save_model(&report.model, "model.json", err);
    }
    lr_report_free(&report);
    return status;
}

int main(void) {
    lr_table table;
    lr_arena arena = {0};
    lr_error err;
    lr_table_options format = {.keep_text = {"sex"}};
    lr_status status = lr_read_table(stdin, format, &table, &err);
    if (status == LR_OK) {
        status = fit(&table, &arena, &err);
        lr_table_free(&table);
    }
    if (status != LR_OK) {
        fprintf(stderr, "%s\n", err.message);
    }
    lr_arena_free(&arena);
    return status == LR_OK ? 0 : 1;
}
