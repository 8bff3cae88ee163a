/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 1588297036. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "json.h"
#include "../../base/c-locale.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

const char *lr_invalid_utf8(const char *text) {
    while (*text != '\0') {
        utf8proc_int32_t c;
        utf8proc_ssize_t bytes = utf8proc_iterate((const void *)text, -1, &c);
        if (bytes < 0) {
            return text;
        }
        text += bytes;
    }
    return NULL;
}

json_t *lr_json_number(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *lr_json_text(const char *text) {
    if (text == NULL) {
        return json_null();
    }
    char *copy = strdup(text);
    if (copy == NULL) {
        return NULL;
    }
    for (const char *at = copy; (at = lr_invalid_utf8(at)) != NULL;) {
        copy[at - copy] = '?';
    }
    json_t *string = json_string(copy);
    free(copy);
    return string;
}

json_t *lr_json_count(size_t value) {
    return json_integer((json_int_t)value);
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

lr_status lr_json_write(json_t *root, size_t flags, FILE *out, lr_error *err) {
    lr_locale_scope scope = lr_enter_c_locale();
    bool failed = root == NULL ||
                  json_dumpf(root, out, flags | JSON_ENSURE_ASCII) != 0;
    lr_leave_c_locale(scope);
    json_decref(root);
    if (failed && !ferror(out)) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    fputc('\n', out);
    return LR_OK;
}
