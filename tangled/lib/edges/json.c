/* Tangled from chapters/A5-report.nw; edit that file. Checksum 2510067594. */
#include "json.h"
#include <math.h>

json_t *lr_json_number(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *lr_json_text(const char *text) {
    return text != NULL ? json_string(text) : json_null();
}

json_t *lr_json_count(size_t value) {
    return json_integer((json_int_t)value);
}

json_t *lr_json_notes(lr_notes notes) {
    json_t *all = json_array();
    for (const lr_note *note = notes.first; note != NULL; note = note->next) {
        lr_json_append(&all, json_string(note->text));
    }
    return all;
}

void lr_json_append(json_t **array, json_t *item) {
    if (json_array_append_new(*array, item) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

void lr_json_set(json_t **object, const char *key, json_t *value) {
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

void lr_json_set_score(json_t **object, lr_score score) {
    lr_json_set(object, "r2", lr_json_number(score.r2));
    lr_json_set(object, "mse", lr_json_number(score.mse));
    lr_json_set(object, "rmse", lr_json_number(score.rmse));
    lr_json_set(object, "mae", lr_json_number(score.mae));
}

lr_status lr_json_write(json_t *root, size_t flags, FILE *out, lr_error *err) {
    bool failed = root == NULL ||
                  json_dumpf(root, out, flags | JSON_ENSURE_ASCII) != 0;
    json_decref(root);
    if (failed && !ferror(out)) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    fputc('\n', out);
    return LR_OK;
}
