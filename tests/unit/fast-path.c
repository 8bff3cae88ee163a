/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 1629872231. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "support/check.h"
#include <linreg/table.h>
#include <stdlib.h>
#include <string.h>

#ifndef SMALL_FILES
#define SMALL_FILES 100
#define LARGE_FILES 2
#endif

#define ANY(rng, list) (list)[lr_below(rng, sizeof(list) / sizeof *(list))]

/* In all of these, a bar stands for the delimiter. */
static const char *const usual[][3] = {
    {"1.5", "-0.25", "3"},
    {"7", "-12", "0"},
    {"1,5", "2,125", "4"},
    {"1.234", "5.678", "9"},
    {"oak", "\"elm\"", " ash "},
    {"\"1\"", "\"2.5\"", "3"},
    {"TRUE", "FALSE", "NA"},
    {"2021-03-14", "2020-02-29", ""},
};

static const char *const odd_cells[] = {
    "", "NA", "\"NA\"", "?", "EU", "-999", "1e3", "1e999", "-0", ".5", "5.",
    "-", "+2", " 2", "2 ", "1,5", "2.5", "1,234", "12%", "Total", "# no", "#1",
    "\"\"", "\" \"", "\"a|b\"", "\"a\"\"b\"", "\"a\n1|2|3\nb\"", "\"a\rb\"",
    "0.1234567890123456789", "e\314\201", "\302\240", "\"x\" ", "\"7\""};

static const char *const odd_lines[] = {
    "\n", "\n\n", "||\n", " | |\n", "1|2|3\r", "1|2|3\r4|5|6\r7|8|9\r\n",
    "1|2|3||\n", "# a|b|c\n", "\nSource: us||\n", "\nNote: a \"b\"\n"};

static const char *const faults[] = {"1|2\n", "1|2|3|4\n", "1|2\"|3\n",
                                     "1|\"2|3\n", "1|\351|3\n", "Total|1|2\n"};

static void put(FILE *file, const char *text, char delimiter) {
    for (; *text != '\0'; text++) {
        putc(*text == '|' ? delimiter : *text, file);
    }
}

static FILE *draw_file(lr_random rng, size_t rows, char delimiter) {
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    FILE *file = tmpfile();
    const char *ending = ANY(&rng, endings);
    size_t kinds[3], rarity = 2 + lr_below(&rng, rows);
    size_t faulty_row = lr_below(&rng, 4 * rows);
    for (size_t j = 0; j < 3; j++) {
        kinds[j] = lr_below(&rng, sizeof usual / sizeof *usual);
    }
    put(file, "a|b|c\n", delimiter);
    for (size_t i = 0; i < rows; i++) {
        for (size_t j = 0; j < 3; j++) {
            bool odd = lr_below(&rng, rarity) == 0;
            put(file, odd ? ANY(&rng, odd_cells) : ANY(&rng, usual[kinds[j]]),
                delimiter);
            put(file, j < 2 ? "|" : ending, delimiter);
        }
        bool odd = lr_below(&rng, rarity) == 0;
        put(file, odd ? ANY(&rng, odd_lines) : "", delimiter);
        put(file, i == faulty_row ? ANY(&rng, faults) : "", delimiter);
    }
    rewind(file);
    return file;
}

static void mix(uint64_t *hash, uint64_t bits) {
    lr_random rng = lr_random_seed(*hash ^ bits);
    *hash = lr_random_bits(&rng);
}

static void mix_text(uint64_t *hash, const char *text) {
    for (; text != NULL && *text != '\0'; text++) {
        mix(hash, (unsigned char)(*text == '!' ? '|' : *text));
    }
    mix(hash, text == NULL);
}

static lr_status mix_table(const lr_table *t, void *hash, lr_error *err) {
    (void)err;
    mix(hash, t->first_blank);
    for (const lr_note *note = t->notes.first; note; note = note->next) {
        mix_text(hash, note->text);
    }
    for (size_t j = 0; j < t->count; j++) {
        const lr_table_column *c = &t->columns[j];
        mix(hash, 4U * c->kind + 2U * c->dates + c->logical);
        mix_text(hash, c->problem);
        mix_text(hash, c->doubt != NULL ? c->doubt->message : NULL);
        for (size_t i = 0; i < t->rows; i++) {
            uint64_t bits;
            memcpy(&bits, &c->values[i], sizeof bits);
            mix(hash, bits ^ t->lines[i]);
            mix_text(hash, c->words != NULL ? c->words[i] : NULL);
        }
    }
    return LR_OK;
}

/* A hash of all that the reader says about one random file. */
static uint64_t outcome(uint64_t seed, size_t rows, char delimiter) {
    lr_table_options o = {delimiter, .header_line = 1};
    o.keep_text[0] = seed % 5 == 0 ? "b" : NULL;
    o.missing_marks = seed % 7 == 0 ? "-999,?" : NULL;
    o.decimal = seed % 11 == 0 ? ',' : 0;
    o.all_text = seed % 13 == 12;
    FILE *file = draw_file(lr_random_seed(seed), rows, delimiter);
    uint64_t hash = 0;
    lr_table t;
    why.message[0] = '\0';
    if (seed % 2 == 0) {
        lr_scan_table(file, o, mix_table, &hash, &why);
    } else if (lr_read_table(file, o, &t, &why) == LR_OK) {
        mix_table(&t, &hash, NULL);
        lr_table_free(&t);
    }
    fclose(file);
    mix_text(&hash, why.message);
    return hash;
}

TEST(the_fast_path_gives_what_the_long_way_does) {
    for (uint64_t seed = 0; seed < SMALL_FILES; seed++) {
        assert_int_equal(outcome(seed, 30, '|'), outcome(seed, 30, '!'));
    }
}

/* These are longer than a piece, and often than the first block. */
TEST(threads_make_no_difference_to_a_table) {
    for (uint64_t seed = 1; seed <= LARGE_FILES; seed++) {
        setenv("OMP_NUM_THREADS", seed % 4 < 2 ? "2" : "5", 1);
        assert_int_equal(outcome(seed, 90000, '|'), outcome(seed, 90000, '!'));
    }
}

TEST(a_short_decimal_is_rounded_as_strtod_rounds_it) {
    lr_random rng = lr_random_seed(21);
    double *x = new_vector(20000);
    FILE *file = tmpfile();
    fputs("x\n0.5\n", file);
    for (size_t i = 0; i < 20000; i++) {
        char text[64];
        double size = pow(10, 12 * lr_uniform(&rng) - 3);
        double value = size * lr_normal(&rng);
        snprintf(text, sizeof text, "%.*f", (int)(i % 18), value);
        x[i] = strtod(text, NULL);
        fprintf(file, "%s\n", text);
    }
    rewind(file);
    lr_table t;
    assert_ok(lr_read_table(file, (lr_table_options){0}, &t, &why));
    assert_memory_equal(t.columns[0].values + 1, x, 20000 * sizeof *x);
    lr_table_free(&t);
    fclose(file);
}
