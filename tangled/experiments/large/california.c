/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 3889140194. */
#include "../support/california.h"
#include "../support/shapes.h"

int main(void) {
    dataset d = california_training(false);
    walker w = start(with_ones(d.features), d.y);
    lr_bowl bowl = bowl_of(w.X, w.y);
    double rate = 1 / bowl.lambda[0];
    for (int t = 0; t < 20000; t++) {
        step(&w, rate);
    }
    show_value("rows", "%zu", load_california()->rows);
    show_value("training_rows", "%zu", d.features.rows);
    show_value("raw_kappa", "%.1e", kappa_of(bowl));
    show_value("raw_r2", "%.2f", score_on(d, w.theta).r2);
    show_value("best_r2", "%.2f", score_on(d, w.best).r2);
    show_value("raw_steps", "%.0e",
               lr_predict_steps(bowl, bowl.gap, rate, 1e-6));
    w = start_standardised(d);
    bowl = bowl_of(w.X, w.y);
    show_value("kappa", "%.1f", kappa_of(bowl));
    show_value("steps", "%zu",
               steps_to_a_millionth(w, step, 1 / bowl.lambda[0]));
    return 0;
}
