/* Tangled from chapters/appendices/forecasts.nw; edit that file. Checksum 1345525784. */
#include <linreg/forecast.h>
#include <string.h>

static bool is_level(const char *column, const char *word, const void *design) {
    const lr_design *d = design;
    for (size_t j = 0; j < d->input_count; j++) {
        const lr_learned *in = &d->inputs[j];
        bool named = lr_same_letters(in->input.name, column);
        for (size_t k = 0; named && k < in->level_count; k++) {
            if (strcmp(in->levels[k], word) == 0) {
                return true;
            }
        }
    }
    return false;
}

lr_status lr_read_table_for(const lr_model *model, FILE *file,
                            lr_table_options options, lr_table *table,
                            lr_error *err) {
    const lr_design *d = &model->design;
    size_t bytes = 1;
    for (size_t j = 0; j < d->input_count; j++) {
        bytes += strlen(d->inputs[j].input.name) + 1;
    }
    lr_arena work = {0};
    char *list = lr_new_array(&work, bytes, 1), *end = list;
    LR_TRY(lr_arena_status(&work, err));
    for (size_t j = 0; j < d->input_count; j++) {
        lr_input in = d->inputs[j].input;
        end += in.categorical ? sprintf(end, "%s,", in.name) : 0;
    }
    options.keep_text[0] = list;
    options.is_level = is_level;
    options.level_context = d;
    lr_status status = lr_read_table(file, options, table, err);
    lr_arena_free(&work);
    return status;
}
