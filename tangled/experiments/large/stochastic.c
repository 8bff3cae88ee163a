/* Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 821317860. */
#include "../support/california.h"
#include "../support/shapes.h"

static double gap_after(walker w, lr_descent_options o, size_t passes) {
    lr_descent run;
    o.most_passes = passes;
    w.theta = new_vector(9);
    lr_descend(w.X, w.y, o, w.theta, &run, NULL);
    claim(run.outcome != LR_DIVERGED);
    return gap(&w);
}

static double race(const char *key, walker w, lr_descent_options o) {
    double last = 0;
    for (size_t passes = 1; passes <= 512 && (passes == 1 || last > 1e-12);
         passes += passes < 4 ? 1 : passes / 3) {
        last = gap_after(w, o, passes);
        show_point(key, "%zu %.3g", o.anchored ? 2 * passes : passes, last);
    }
    return last;
}

static void show_long_row(void) {
    dataset d = california_training(false);
    walker w = start_standardised(d);
    double *people = lr_column(d.features, 4), longest = lr_longest_row(w.X);
    size_t worst = 0;
    for (size_t i = 0; i < w.X.rows; i++) {
        worst = people[i] > people[worst] ? i : worst;
    }
    claim(lr_longest_row(lr_block(w.X, worst, 0, 1, 9)) == longest);
    show_value("most_people", "%.0f", people[worst]);
    show_value("longest", "%.0f", longest);
    show_value("row_factor", "%.1f", 1 - 0.001 * longest);
    show_value("batch_limit", "%.2f", 2 / bowl_of(w.X, w.y).lambda[0]);
    lr_descent_options o = {.rate = 0.001, .most_passes = 20, .batch = 1};
    lr_descent run;
    lr_descend(w.X, w.y, o, w.theta, &run, NULL);
    claim(run.outcome == LR_DIVERGED);
    show_value("diverged_in", "%zu", run.passes);
}

int main(void) {
    show_long_row();
    walker w = start_standardised(california_training(true));
    lr_bowl bowl = bowl_of(w.X, w.y);
    show_value("longest_logged", "%.0f", lr_longest_row(w.X));
    lr_descent_options all = {.rate = 1 / bowl.lambda[0]};
    lr_descent_options single = {.rate = 0.001, .batch = 1};
    single.decay = single.rate * bowl.lambda[8];
    lr_descent_options some = {.rate = 0.032, .batch = 32};
    some.decay = some.rate * bowl.lambda[8];
    lr_descent_options anchored = {.rate = 0.001, .batch = 1, .anchored = true};
    double last = race("single", w, single);
    claim(race("batch", w, all) < last);
    claim(fabs(race("some", w, some) / last - 1) < 0.3);
    claim(gap_after(w, single, 49) > 50 * last); /* a tenth of the passes */
    claim(race("anchored", w, anchored) < 1e-12);

    double first = gap_after(w, single, 1), fraction = first / gap(&w);
    show_value("at_zero", "%.1f", gap(&w));
    show_value("single_first", "%.4f", first);
    show_value("batch_catches_up", "%.0f",
               lr_predict_steps(bowl, bowl.gap, all.rate, fraction));
    return 0;
}
