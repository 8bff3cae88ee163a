/* Tangled from chapters/19-sensor.nw; edit that file. Checksum 1394747952. */
#include "pads.h"

lr_rows read_pads(lr_random *rng, double offsets) {
    lr_matrix A = new_matrix(180, 4);
    const double *offset = random_vector(rng, 6);
    for (size_t i = 0; i < 180; i++) {
        double force = LR_AT(A, i, 0) = 30 * lr_uniform(rng);
        double temperature = LR_AT(A, i, 1) = 15 + 20 * lr_uniform(rng);
        LR_AT(A, i, 2) = (double)(i % 6);
        LR_AT(A, i, 3) = 0.4 + 0.06 * force + 0.015 * (temperature - 20) +
                         offsets * offset[i % 6] + 0.08 * lr_normal(rng);
    }
    return all_rows(table_of(A, "FTpy"));
}

model_spec pad_method(size_t count) {
    static const lr_input inputs[] = {
        {.name = "F"},
        {.name = "T"},
        {.name = "p", .categorical = true}};
    return (model_spec){.target = "y",
                        .recipe = {.inputs = inputs, .count = count}};
}

double estimated_force(const lr_model *plane, double y, double temperature) {
    const double *theta = plane->theta;
    return (y - theta[0] - theta[2] * temperature) / theta[1];
}
