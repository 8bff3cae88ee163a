/* Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 3000595523. */
#include "support/folds.h"

/* Fourteen traits, and then the plant's number. */
static lr_rows grow(lr_random *rng, size_t plants) {
    lr_matrix traits = random_matrix(rng, plants, 15);
    lr_matrix F = new_matrix(6 * plants, 15);
    double *y = random_vector(rng, F.rows);
    for (size_t i = 0; i < F.rows; i++) {
        size_t plant = i / 6;
        lr_copy(lr_block(traits, plant, 0, 1, 14), lr_block(F, i, 0, 1, 14));
        LR_AT(F, i, 14) = (double)plant;
        y[i] += 2 * LR_AT(traits, plant, 14);
    }
    return rows_of(F, y);
}

/* The averages are geometric, since a few studies go wildly wrong. */
static void show_groups(lr_random *rng) {
    double random = 0, grouped = 0, fresh = 0;
    for (int study = 0; study < 40; study++) {
        lr_rows rows = grow(rng, 20);
        model_spec m = plain_method(rows);
        m.recipe.count = 14;
        random += log(validated(rows, m, dealt(rows, NULL, 5)).scores[0].rmse);
        grouped +=
            log(validated(rows, m, dealt(rows, "x14", 0)).scores[0].rmse);
        fresh += log(score_model(model_by(m, rows), grow(rng, 50), "y").rmse);
    }
    claim(fresh - random > 40 * log(2) && grouped > fresh);
    show_value("random", "%.1f", exp(random / 40));
    show_value("grouped", "%.1f", exp(grouped / 40));
    show_value("fresh", "%.1f", exp(fresh / 40));
}

static void show_time(lr_random *rng) {
    lr_matrix A = new_matrix(120, 2);
    for (size_t i = 1; i < 120; i++) {
        LR_AT(A, i, 0) = (double)i;
        LR_AT(A, i, 1) = LR_AT(A, i - 1, 1) + lr_normal(rng);
    }
    lr_rows rows = all_rows(table_of(A, "xy")), past = {rows.table, NULL, 100};
    model_spec m = {.target = "y", .recipe = powers_of_x(4)};
    double *all = predictions(model_by(m, rows), rows), rmse[2][2];
    double *ahead = predictions(model_by(m, past), rows);
    for (size_t i = 0; i < 120; i++) {
        show_point("series", "%zu %g %g %g", i, LR_AT(A, i, 1), all[i],
                   ahead[i]);
    }
    lr_folds folds[2] = {dealt(rows, NULL, 6)};
    must(lr_time_folds(rows, "x", 6, &folds[1], &lab, &why));
    for (size_t k = 0; k < 4; k++) {
        m.recipe.count = k % 2;
        rmse[k / 2][k % 2] = validated(rows, m, folds[k / 2]).scores[0].rmse;
        show_value(text("%s%s", k / 2 ? "ordered" : "shuffled",
                        k % 2 ? "" : "_baseline"),
                   "%.1f", rmse[k / 2][k % 2]);
    }
    claim(rmse[0][1] < rmse[0][0] && rmse[1][1] > rmse[1][0]);
}

int main(void) {
    lr_random rng = lr_random_seed(74);
    show_time(&rng);
    show_groups(&rng);
    return 0;
}
