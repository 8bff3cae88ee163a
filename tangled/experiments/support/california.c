/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3420309469. */
#include "california.h"
#include <string.h>

static const struct {
    const char *name, *source;
    bool per_household, long_tailed;
} derived[] = {
    {"income", "median_income", false, false},
    {"age", "housing_median_age", false, false},
    {"rooms", "total_rooms", true, true},
    {"bedrooms", "total_bedrooms", true, true},
    {"people", "population", true, true},
    {"population", "population", false, true},
    {"latitude", "latitude", false, false},
    {"longitude", "longitude", false, false},
    {"price", "median_house_value", false, false}};

const lr_table *load_california(void) {
    static lr_table_column columns[10];
    static lr_table table = {.count = 10, .columns = columns};
    if (table.rows > 0) {
        return &table;
    }
    const lr_table *raw = load_table("data/california.csv");
    const double *households = lr_find_column(raw, "households")->values;
    table.rows = raw->rows;
    for (size_t j = 0; j < 9; j++) {
        const double *from = lr_find_column(raw, derived[j].source)->values;
        double *to = new_vector(table.rows);
        for (size_t i = 0; i < table.rows; i++) {
            to[i] = from[i] / (derived[j].per_household ? households[i] : 1);
        }
        columns[j] = (lr_table_column){.name = derived[j].name, .values = to};
    }
    lr_divide(columns[8].values, 1e5, table.rows);
    columns[9] = *lr_find_column(raw, "split");
    return &table;
}

lr_rows california_rows(const char *splits) {
    const lr_table *table = load_california();
    size_t *list = allocated(lr_new_array(&lab, table->rows, sizeof *list));
    lr_rows rows = {table, list, 0};
    for (size_t i = 0; i < table->rows; i++) {
        if (strstr(splits, table->columns[9].words[i]) != NULL) {
            list[rows.count++] = i;
        }
    }
    return rows;
}

lr_recipe california_recipe(bool logs) {
    lr_input *inputs = allocated(lr_new_array(&lab, 8, sizeof *inputs));
    for (size_t j = 0; j < 8; j++) {
        inputs[j].name = derived[j].name;
        inputs[j].log = logs && derived[j].long_tailed;
    }
    return (lr_recipe){.inputs = inputs, .count = 8, .fill = true};
}

dataset california_training(bool logs) {
    return prepared(california_rows("fit validation"), "price",
                    california_recipe(logs));
}
