/* Tangled from chapters/appendices/benchmark.nw; edit that file. Checksum 440517325. */
#include "../support/folds.h"
#include "clock.h"
#include <linreg/inference.h>
#include <linreg/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The file holds the sizes m, n and k, then the features by columns, the
 * target, and k strengths, all as doubles. */
typedef struct {
    lr_matrix X;
    const double *y, *strengths;
    size_t count;
} problem;

static problem load(const char *path) {
    FILE *file = allocated(fopen(path, "rb"));
    double sizes[3];
    claim(fread(sizes, sizeof(double), 3, file) == 3);
    size_t m = (size_t)sizes[0], n = (size_t)sizes[1], k = (size_t)sizes[2];
    double *all = new_vector(m * (n + 1) + k);
    claim(fread(all, sizeof(double), m * (n + 1) + k, file) == m * (n + 1) + k);
    fclose(file);
    return (problem){{all, m, n, m}, all + m * n, all + m * (n + 1), k};
}

static lr_matrix work(const char *name, problem p, lr_arena *arena) {
    size_t n = p.X.cols;
    lr_matrix answer = lr_new_matrix(arena, n + 1, 1);
    if (strcmp(name, "floor") == 0) {
        lr_gram(p.X, lr_new_matrix(arena, n, n));
    } else if (strcmp(name, "ridge") == 0) {
        lr_rows rows = rows_of(p.X, p.y);
        model_spec method = plain_method(rows);
        lr_folds each = {.count = rows.count};
        lr_validation v;
        method.options.penalty = LR_RIDGE;
        must(lr_choose_penalty(rows, method_of(method), each, p.strengths, p.count, &v,
                               arena, &why));
        answer = lr_block(v.theta, 0, v.best, n + 1, 1);
    } else if (strcmp(name, "subsets") == 0) {
        lr_rows rows = rows_of(p.X, p.y);
        lr_search search = {.select = LR_BEST_SUBSET, .by = LR_BY_BIC};
        lr_choice best;
        must(lr_choose(rows, method_of(plain_method(rows)), search, &best, arena,
                       &why));
        for (size_t j = 0; j <= n; j++) {
            answer.data[j] = j == 0 || best.kept[j - 1];
        }
    } else if (strcmp(name, "lasso") == 0 || strcmp(name, "net") == 0) {
        lr_path path;
        lr_fit_options lasso = {.penalty = LR_LASSO};
        lr_fit_options net = {.penalty = LR_ELASTIC_NET, .l1_ratio = 0.01};
        must(lr_penalty_path(p.X, p.y, strcmp(name, "net") ? lasso : net,
                             p.strengths, p.count, &path, arena, &why));
        answer = path.theta;
    } else {
        lr_fit fit;
        lr_fit_options o = {.solver = strcmp(name, "qr") ? LR_AUTO : LR_QR};
        must(lr_least_squares(p.X, p.y, o, &fit, &why));
        memcpy(answer.data, fit.theta, (n + 1) * sizeof(double));
        if (strcmp(name, "bootstrap") == 0) {
            lr_covariance u;
            lr_error_options draws = {.kind = LR_BOOTSTRAP, .draws = 2000};
            must(lr_infer_with(&fit, p.X, draws, &u, arena, &why));
            for (size_t j = 0; j <= n; j++) {
                double *a = new_vector(n + 1);
                a[j] = 1;
                answer.data[j] = lr_standard_error(&u, a);
            }
        }
        lr_fit_free(&fit);
    }
    return answer;
}

/* usage: entrant WORK PROBLEM ANSWER */
int main(int argc, char **argv) {
    claim(argc == 4);
    problem p = load(argv[2]);
    double best = INFINITY, spent = 0;
    for (int run = 0; run < 5 && spent < 8; run++) {
        lr_arena arena = {0};
        double start = now();
        lr_matrix answer = work(argv[1], p, &arena);
        double seconds = now() - start;
        best = fmin(best, seconds);
        spent += seconds;
        FILE *file = allocated(fopen(argv[3], "wb"));
        fwrite(answer.data, sizeof(double), answer.rows * answer.cols, file);
        claim(fclose(file) == 0);
        lr_arena_free(&arena);
    }
    printf("%g\n", best);
    return 0;
}
