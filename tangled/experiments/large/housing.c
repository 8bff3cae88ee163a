/* Tangled from chapters/21-california.nw; edit that file. Checksum 2887222065. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library asks for this name */
#include "../support/study.h"
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    double seed, degree, cell; /* a negative seed means the table's own split */
    const char *out;
} settings;

static _Noreturn void usage(void) {
    fputs("usage: housing [--seed N] [--degree 1..6] [--cell 0.05..20] "
          "[--out NEW-FOLDER]\n",
          stderr);
    exit(2);
}

static double number(double least, double most, bool whole) {
    char *end;
    double x = strtod(optarg, &end);
    if (end == optarg || *end != '\0' || !(x >= least && x <= most) ||
        (whole && x != floor(x))) {
        usage();
    }
    return x;
}

static settings read_options(int argc, char **argv) {
    static const struct option known[] = {{"seed", 1, NULL, 's'},
                                          {"degree", 1, NULL, 'd'},
                                          {"cell", 1, NULL, 'c'},
                                          {"out", 1, NULL, 'o'},
                                          {0}};
    settings o = {-1, 4, 0.25, NULL};
    for (int c; (c = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        o.seed = c == 's' ? number(0, 1e15, true) : o.seed;
        o.degree = c == 'd' ? number(1, 6, true) : o.degree;
        o.cell = c == 'c' ? number(0.05, 20, false) : o.cell;
        o.out = c == 'o' ? optarg : o.out;
        if (c == '?') {
            usage();
        }
    }
    if (optind < argc) {
        usage();
    }
    return o;
}

/* The folds divide the training rows into those that fit and that validate. */
static void split_rows(const settings *o, lr_rows *training, lr_folds *folds,
                       lr_rows *test) {
    const lr_table *table = with_cells(o->cell);
    if (o->seed >= 0) {
        uint64_t seed = (uint64_t)o->seed;
        must(lr_hold_out(all_rows(table), table->rows / 5, seed, folds, &lab,
                         &why));
        must(lr_split(all_rows(table), *folds, 1, training, test, &lab, &why));
        must(lr_hold_out(*training, test->count, seed + 1, folds, &lab, &why));
        return;
    }
    *training = california_rows("fit validation");
    *test = california_rows("test");
    training->table = test->table = table;
    const char **split = lr_find_column(table, "split")->words;
    size_t *fold = allocated(lr_new_array(&lab, training->count, sizeof *fold));
    for (size_t i = 0; i < training->count; i++) {
        fold[i] = strcmp(split[lr_row(*training, i)], "fit") == 0 ? 0 : 1;
    }
    *folds = (lr_folds){2, fold, true};
}

int main(int argc, char **argv) {
    settings o = read_options(argc, argv);
    size_t highest_degree = (size_t)o.degree, count;
    lr_rows training, test;
    lr_folds folds;
    split_rows(&o, &training, &folds, &test);
    if (o.out != NULL && strcmp(o.out, ".") != 0 &&
        (mkdir(o.out, 0777) != 0 || chdir(o.out) != 0)) {
        perror(o.out);
        return 1;
    }
    candidate tried[MOST_DESIGNS];
    candidate winner = choose(training, folds, highest_degree, tried, &count);
    const lr_model *model = model_by(winner.method, training);
    lr_score score = score_model(model, test, "price");
    printf("Chosen: %s, with lambda = %.3g\n", winner.name,
           winner.method.options.strength);
    printf("Validation: R-squared %.4f\n", winner.v.scores[winner.v.best].r2);
    printf("Test: R-squared %.4f, RMSE %.4f\n", score.r2, score.rmse);
    if (o.out != NULL) {
        study s = {.training = training, .test = test, .tried = tried};
        s.count = count;
        s.winner = winner;
        s.model = model;
        s.as_in_book = o.seed < 0 && o.degree == 4 && o.cell == 0.25;
        must(lr_split(training, folds, 1, &s.fit, &s.validation, &lab, &why));
        show_choice(&s);
        show_aftermath(&s);
    }
    return 0;
}
