/* Tangled from chapters/appendices/samples.nw; edit that file. Checksum 3758629419. */
#include <linreg/sample.h>

static lr_status read_to_fit(lr_selection s, FILE *file, lr_table_options o,
                             lr_table *table, lr_arena *work, lr_error *err) {
    const char *first = "", *second = "";
    LR_TRY(s.formula ? lr_list_factors(s.formula, &first, work, err) : LR_OK);
    LR_TRY(s.against ? lr_list_factors(s.against, &second, work, err) : LR_OK);
    o.keep_text[0] = lr_new_text(work, "%s%s%s", first, second,
                                 s.categorical != NULL ? s.categorical : "");
    o.keep_text[1] = lr_new_text(work, "%s,%s", s.group != NULL ? s.group : "",
                                 s.id != NULL ? s.id : "");
    o.keep_labels = s.id != NULL && *s.id == '\0';
    LR_TRY(lr_arena_status(work, err));
    return lr_read_table(file, o, table, err);
}

lr_status lr_read_table_to_fit(lr_selection selection, FILE *file,
                               lr_table_options options, lr_table *table,
                               lr_error *err) {
    lr_arena work = {0};
    lr_status status = read_to_fit(selection, file, options, table, &work, err);
    lr_arena_free(&work);
    return status;
}
