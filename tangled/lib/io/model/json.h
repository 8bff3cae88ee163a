/* Tangled from chapters/appendices/reports.nw; edit that file. Checksum 1576745492. */
#ifndef LINREG_IO_MODEL_JSON_H
#define LINREG_IO_MODEL_JSON_H
#include <jansson.h>
#include <linreg/status.h>

/* What a model file calls itself, in every format. */
#define LR_MODEL_KIND "a linear model, as saved by linreg"

/* Each of these takes over the values that it is given. A value of NULL means
 * that memory ran out, and it spreads to whatever would have held it. */

/* null if it is not finite, or if the text is NULL. A byte that is not valid
 * UTF-8 becomes a question mark. */
json_t *lr_json_number(double value);
json_t *lr_json_text(const char *text);
json_t *lr_json_count(size_t value);

void lr_json_append(json_t **array, json_t *item);
void lr_json_set(json_t **object, const char *key, json_t *value);

/* The first byte of the text that is not valid UTF-8, or NULL. */
const char *lr_invalid_utf8(const char *text);

/* The caller checks the stream for errors. */
lr_status lr_json_write(json_t *root, size_t flags, FILE *out, lr_error *err);

#endif
