/* Tangled from chapters/appendices/fuzzing.nw; edit that file. Checksum 3668615725. */
#ifndef FUZZ_H
#define FUZZ_H
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include <linreg/linreg.h>
#include <stdlib.h>
#include <string.h>

static lr_error why;

static void require(bool condition) {
    if (!condition) {
        fprintf(stderr, "the last message was: %s\n", why.message);
        abort();
    }
}

/* A refusal must have a reason, and must not blame the memory. */
static bool accepted(lr_status status) {
    require(status == LR_OK ||
            (status != LR_NO_MEMORY && *why.message != '\0'));
    *why.message = '\0';
    return status == LR_OK;
}

static char *saved(const lr_model *model) {
    char *contents;
    size_t length;
    FILE *file = open_memstream(&contents, &length);
    require(lr_write_model(model, file, &why) == LR_OK);
    fclose(file);
    return contents;
}

static void survives_saving(const lr_model *model) {
    char *first = saved(model);
    FILE *file = fmemopen(first, strlen(first), "rb");
    lr_model again;
    require(lr_read_model(file, &again, &why) == LR_OK);
    fclose(file);
    char *second = saved(&again);
    require(strcmp(first, second) == 0);
    lr_model_free(&again);
    free(first);
    free(second);
}

static void try_file(FILE *file, size_t size, FILE *sink);

/* NOLINTBEGIN(misc-definitions-in-headers): each program includes this once. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static FILE *sink;
    sink = sink != NULL ? sink : fopen("/dev/null", "wb");
    FILE *file = fmemopen(NULL, size + 1, "w+b");
    fwrite(bytes, 1, size, file);
    rewind(file);
    try_file(file, size, sink);
    fclose(file);
    return 0;
}
/* NOLINTEND(misc-definitions-in-headers) */

#endif
