/* Tangled from chapters/23-speed.nw; edit that file. Checksum 3262848361. */
#include "support/models.h"
#include <string.h>

static const char *word(const lr_table *t, const char *column, size_t row) {
    return lr_find_column(t, column)->words[row];
}

/* The number in the row whose first two cells are these. */
static double look_up(const lr_table *t, const char *first, const char *second,
                      const char *column) {
    size_t i = 0;
    while (strcmp(t->columns[0].words[i], first) != 0 ||
           strcmp(t->columns[1].words[i], second) != 0) {
        claim(++i < t->rows);
    }
    return lr_find_column(t, column)->values[i];
}

/* A line with no work is a heading, and starts the table that it names. */
static const char *const race[][3] = {
    {"", "race", "Least squares, 500,000 by 100"},
    {"squares", "C:fit", "Ours"},
    {"squares", "C:floor", "The Gram matrix alone"},
    {"squares", "R:lm", "R, `lm`"},
    {"squares", "R:lm.fit", "R, `.lm.fit`"},
    {"squares", "Python:numpy", "NumPy, `lstsq`"},
    {"squares", "Python:sklearn", "scikit-learn, `LinearRegression`"},
    {"squares", "Python:normal", "scikit-learn, normal equation"},
    {"", "race", "A file of 1,000,000 by 20"},
    {"file", "linreg:", "Ours"},
    {"file", "linreg:--stream", "Ours, `--stream`"},
    {"file", "R:fread-lm", "R, `fread` and `lm`"},
    {"file", "R:fread-lm.fit", "R, `fread` and `.lm.fit`"},
    {"file", "Python:pandas", "pandas and scikit-learn"},
    {"", "race", "A file of 1,000,000 by 5, and 5,000 levels"},
    {"levels", "linreg:", "Ours"},
    {"levels", "R:fread-fixest", "R, `fread` and fixest"},
    {"", "more_races", "Ridge, 100 penalties, 16,512 by 656"},
    {"ridge", "C:ridge", "Ours"},
    {"ridge", "Python:ridgecv", "scikit-learn, `RidgeCV`"},
    {"ridge", "Python:ridgecv-svd", "The same, by the SVD"},
    {"", "more_races", "Lasso, 100 penalties, 20,000 by 500"},
    {"tall", "C:lasso", "Ours"},
    {"tall", "R:glmnet", "glmnet"},
    {"tall", "R:glmnet-tight", "glmnet, `thresh=1e-12`"},
    {"tall", "R:glmnet-covariance", "The same, by covariances"},
    {"", "more_races", "Lasso, 100 penalties, 500 by 5,000"},
    {"wide", "C:lasso", "Ours"},
    {"wide", "R:glmnet", "glmnet"},
    {"wide", "R:glmnet-tight", "glmnet, `thresh=1e-12`"},
    {"", "more_races", "Elastic net, L1 ratio 0.01, 200 by 5,000"},
    {"net", "C:net", "Ours"},
    {"net", "R:net", "glmnet"},
    {"net", "R:net-tight", "glmnet, `thresh=1e-12`"},
    {"", "more_races", "Choosing a lasso, from a file of 50 by 19,999"},
    {"wide-cv", "linreg:--lasso cv", "Ours"},
    {"wide-cv", "R:fread-cv.glmnet", "R, `fread` and `cv.glmnet`"},
    {"", "more_races", "Best subset, 1,000 by 30"},
    {"subsets", "C:subsets", "Ours"},
    {"subsets", "R:leaps", "R, leaps"},
    {"", "more_races", "2,000 bootstrap draws, 1,000 by 30"},
    {"bootstrap", "C:bootstrap", "Ours"},
    {"bootstrap", "R:boot", "R, `boot` and `lm`"},
    {"bootstrap", "R:boot-lm.fit", "R, `boot` and `.lm.fit`"},
};

static void show_race(const lr_table *t) {
    const char *table = "";
    for (size_t k = 0; k < sizeof race / sizeof *race; k++) {
        const char *work = race[k][0], *who = race[k][1];
        if (*work != '\0') {
            double seconds = look_up(t, work, who, "seconds");
            show_row(table, "%s\t%.*f\t%.1f\t%.0f", race[k][2],
                     seconds < 0.001 ? 4 : 3, seconds,
                     look_up(t, work, who, "ratio"),
                     look_up(t, work, who, "megabytes"));
            continue;
        }
        if (strcmp(table, who) != 0) {
            table = who;
            show_row(table, "Program\tSeconds\tRatio\tMegabytes");
        }
        show_row(table, "**%s**\t\t\t", race[k][2]);
    }
    double ours = look_up(t, "squares", "C:fit", "seconds");
    show_value("squares_fit", "%.2f", ours);
    show_value("squares_qr", "%.1f", look_up(t, "squares", "C:qr", "seconds"));
    show_value("squares_numpy", "%.1f",
               look_up(t, "squares", "Python:numpy", "seconds"));
    show_value("squares_lm", "%.1f", look_up(t, "squares", "R:lm", "seconds"));
    show_value("normal_ratio", "%.1f",
               look_up(t, "squares", "Python:normal", "seconds") / ours);
    double file = look_up(t, "file", "linreg:", "seconds");
    show_value("file_ratio", "%.1f", file / ours);
    claim(file > ours && look_up(t, "squares", "C:qr", "seconds") > 2 * ours);
    show_value("over_floor", "%.1f",
               ours / look_up(t, "squares", "C:floor", "seconds"));
    show_value("growth", "%.1f",
               look_up(t, "squares-10", "C:fit", "seconds") / ours);
    show_value("file_stream_mb", "%.0f",
               look_up(t, "file", "linreg:--stream", "megabytes"));
    show_value("file_10_stream_mb", "%.0f",
               look_up(t, "file-10", "linreg:--stream", "megabytes"));
    show_value("tall_glmnet_error", "%.1f",
               look_up(t, "tall", "R:glmnet", "error"));
    show_value("tall_glmnet_tight_error", "%.3f",
               look_up(t, "tall", "R:glmnet-tight", "error"));
    show_value("tall_lasso_error", "%.0e",
               look_up(t, "tall", "C:lasso", "error"));
}

static void show_rates(const lr_table *t) {
    for (size_t i = 0; i < t->rows; i++) {
        double rate = values_of(all_rows(t), "operations")[i] /
                      values_of(all_rows(t), "seconds")[i];
        show_point(word(t, "kernels", i), "%s %g", word(t, "task", i),
                   rate / 1e9);
    }
    double plain = look_up(t, "plain", "gram", "seconds");
    double tiles = look_up(t, "plain", "tiles", "seconds");
    double blas = look_up(t, "lapack", "gram", "seconds");
    double blocks = look_up(t, "plain", "blocks", "seconds");
    double bandwidth = 0.16 / look_up(t, "lapack", "product", "seconds");
    claim(plain / blocks < blocks / tiles && blas < tiles);
    claim(look_up(t, "lapack", "qr", "seconds") > 3 * blas);
    show_value("bandwidth", "%.0f", bandwidth);
    show_value("product_rate", "about %.0f", bandwidth / 4);
    show_value("tile_gain", "%.1f", plain / tiles);
    show_value("blas_gain", "%.0f", tiles / blas);
    show_value("qr_cost", "%.0f", look_up(t, "lapack", "qr", "seconds") / blas);
}

int main(void) {
    show_race(load_table("data/record/times.csv"));
    show_rates(load_table("data/record/kernels.csv"));
    const lr_table *machine = load_table("data/record/machine.csv");
    show_row("machine", "Part\tVersion");
    for (size_t i = 0; i < machine->rows; i++) {
        const char *version = word(machine, "version", i);
        double number = lr_find_column(machine, "version")->values[i];
        show_row("machine", "%s\t%s", word(machine, "part", i),
                 version != NULL ? version : text("%g", number));
    }
    return 0;
}
