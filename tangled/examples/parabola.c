/* Tangled from chapters/11-transformations.nw; edit that file. Checksum 3699307229. */
#include <linreg/model.h>
#include <stdio.h>

int main(void) {
    double dose[] = {1, 2, 4, 6, 7, 5}, growth[] = {1, 6, 11, 14, 13, 0};
    lr_table_column columns[] = {{.name = "dose", .values = dose},
                                 {.name = "growth", .values = growth}};
    lr_table table = {.rows = 6, .count = 2, .columns = columns};
    lr_input input = {.name = "dose"};
    lr_recipe recipe = {.inputs = &input, .count = 1, .degree = 2};
    lr_rows five = {&table, NULL, 5}, sixth = {&table, (size_t[]){5}, 1};
    lr_fit_options plain = {0};
    lr_model model;
    double y_hat;
    if (lr_fit_model(five, "growth", recipe, plain, &model, NULL) != LR_OK ||
        lr_predict(&model, sixth, &y_hat, NULL) != LR_OK) {
        return 1;
    }
    for (size_t t = 0; t < model.design.count; t++) {
        printf("%-7s %8.4f\n", model.design.terms[t].name, model.theta[t + 1]);
    }
    printf("5 grams: expect %.2f cm\n", y_hat);
    lr_model_free(&model);
    return 0;
}
