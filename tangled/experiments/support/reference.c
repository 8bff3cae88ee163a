/* Tangled from chapters/appendices/test-support.nw; edit that file. Checksum 3528668155. */
#include "lab.h"
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

const char *const reference_problems[3] = {"diabetes", "correlated", "wide"};

const char *reference_table(const char *problem) {
    bool real = strcmp(problem, "diabetes") == 0;
    return text("%s/%s.csv", real ? "data" : "tests/reference", problem);
}

/* NIST's values are kept as strings, just as they were published. */
static double *numbers_of(json_t *root, const json_t *array, size_t count) {
    claim(json_array_size(array) == count);
    double *x = new_vector(count);
    for (size_t k = 0; k < count; k++) {
        const json_t *item = json_array_get(array, k);
        x[k] = json_is_string(item) ? strtod(json_string_value(item), NULL)
                                    : json_number_value(item);
    }
    json_decref(root);
    return x;
}

double *certified(const char *name, size_t count) {
    json_t *root = json_load_file("data/nist/certified.json", 0, NULL);
    json_t *problem = json_object_get(root, name);
    return numbers_of(root, json_object_get(problem, "estimates"), count);
}

double *reference(const char *path, const char *key, size_t count) {
    json_t *root = json_load_file(path, 0, NULL);
    return numbers_of(root, json_object_get(root, key), count);
}

const char *reference_text(const char *path, const char *key) {
    json_t *root = json_load_file(path, 0, NULL);
    const char *value = json_string_value(json_object_get(root, key));
    claim(value != NULL);
    value = text("%s", value);
    json_decref(root);
    return value;
}
