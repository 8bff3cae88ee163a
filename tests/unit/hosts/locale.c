/* Tangled from chapters/appendices/fuzzing.nw; edit that file. Checksum 1855239605. */
#include "command/command.h"
#include <locale.h>
#include <pthread.h>
#include <string.h>

static bool has_own_mark(void) {
    char half[16];
    snprintf(half, sizeof half, "%.1f", 0.5);
    return strcmp(half, "0.5") != 0;
}

/* The library's numbers and the caller's, in turn. */
static void *alternate(void *sound) {
    for (int k = 0; k < 20000; k++) {
        lr_arena arena = {0};
        lr_error err;
        lr_explain(&err, "%g, %s", 0.5, "1,5");
        *(bool *)sound &= strcmp(err.message, "0.5, 1,5") == 0 &&
                          strcmp(lr_new_text(&arena, "%g", 0.5), "0.5") == 0 &&
                          has_own_mark();
        lr_arena_free(&arena);
    }
    return NULL;
}

static lr_status try_threads(void) {
    bool sound[2] = {true, true};
    pthread_t other;
    if (pthread_create(&other, NULL, alternate, sound) != 0) {
        return LR_IO;
    }
    alternate(sound + 1);
    pthread_join(other, NULL);
    return sound[0] && sound[1] ? LR_OK : LR_INVALID;
}

/* A table that was not read from a file has no spellings to keep. */
static lr_status print_levels(void) {
    double codes[] = {0.5, 1.5};
    lr_table_column column = {.name = "code", .values = codes};
    lr_table table = {.rows = 2, .count = 1, .columns = &column};
    lr_input input = {.name = "code", .categorical = true};
    lr_term term = {1, &(size_t){0}};
    lr_formula formula = {NULL, &input, &term, 1, 1, .weights = NULL};
    lr_design d;
    lr_status status = lr_learn_design((lr_rows){&table, NULL, 2}, &formula, &d,
                                       &table.arena, NULL);
    puts(status == LR_OK ? d.terms[0].name : "");
    lr_arena_free(&table.arena);
    return status;
}

int main(int argc, char **argv) {
    request q = {0};
    bool command = argc > 2;
    if (argc < 2 || (command && read_request(argc, argv, &q, NULL) != LR_OK) ||
        setlocale(LC_ALL, "") == NULL || !has_own_mark()) {
        return 2;
    }
    lr_status status;
    if (command) {
        status = run(&q);
    } else {
        bool levels = strcmp(argv[1], "levels") == 0;
        status = levels ? print_levels() : try_threads();
    }
    return !has_own_mark() ? 3 : status != LR_OK;
}
