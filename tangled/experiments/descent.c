/* Tangled from chapters/07-gradient-descent.nw; edit that file. Checksum 3279143958. */
#include "support/walker.h"

static walker seedlings(void) {
    return start(seedling_design(), seedling_y);
}

static void step_in_turn(walker *w, double rate) {
    for (size_t j = 0; j < w->X.cols; j++) {
        cost(w); /* the mistake: this sees the coefficients already changed */
        w->theta[j] -= rate * w->g[j];
    }
}

static void show_path(void) {
    walker w = seedlings();
    for (int t = 0; t <= 400; t++, step(&w, 0.05)) {
        show_point("path", "%d %g %g", t, w.theta[0], w.theta[1]);
        for (int x = 0; x <= 8 && (t <= 1 || t == 200); x += 8) {
            show_point(text("line_%d", t), "%d %g", x,
                       w.theta[0] + w.theta[1] * x);
        }
    }
}

static void show_differences(void) {
    walker w = seedlings();
    step(&w, 0.05);
    double here = cost(&w), exact = w.g[1], slope = w.theta[1], best = 1;
    for (int k = -28; k <= 0; k++) {
        double h = pow(10, k / 2.0), central = central_difference(&w, 1, h);
        w.theta[1] = slope + h;
        double one_sided = (cost(&w) - here) / h;
        w.theta[1] = slope;
        best = fmin(best, fabs(one_sided / exact - 1));
        show_point("differences", "%g %g %g", h, fabs(one_sided / exact - 1),
                   fmax(fabs(central / exact - 1), 1e-16));
    }
    claim(best > 1e-10);
}

static void show_rates(void) {
    const double rates[] = {0.01, 0.05, 0.09, 0.093};
    double last[4];
    for (size_t k = 0; k < 4; k++) {
        walker w = seedlings();
        for (int t = 0; t <= 80; t++, step(&w, rates[k])) {
            show_point(text("rate_%zu", k), "%d %g", t, gap(&w));
            if (t == 80) {
                last[k] = gap(&w);
                show_value(text("gap_%g", rates[k]), "%.3g", last[k]);
            }
        }
    }
    claim(last[1] < last[0] && last[1] < last[2] && last[3] > 50.9);
}

static void show_stopping(void) {
    lr_descent_options o = {.rate = 0.5, .tolerance = 1e-5, .most_passes = 99};
    lr_descent run;
    walker w = seedlings();
    show_value("kappa", "%.0f", pow(condition_of(w.X), 2));
    lr_divide(lr_column(w.X, 1), 1e6, 5);
    show_value("tonnes_kappa", "%.0e", pow(condition_of(w.X), 2));
    must(lr_descend(w.X, w.y, o, w.theta, &run, &why));
    claim(fabs(w.theta[0] - 9) < 1e-3 && w.theta[1] < 1);
    show_value("tonnes_passes", "%zu", run.passes);
    show_value("tonnes_slope", "%.4f", w.theta[1]);
}

static double cost_after(int steps, double rate) {
    walker w = seedlings();
    for (int t = 0; t < steps; t++) {
        step(&w, rate);
    }
    return cost(&w);
}

static void show_mistakes(void) {
    walker w = seedlings();
    step_in_turn(&w, 0.05);
    show_value("in_turn_slope", "%g", w.theta[1]);
    show_value("in_turn_steps", "%zu",
               steps_to_a_millionth(seedlings(), step_in_turn, 0.05));
    show_value("together_steps", "%zu",
               steps_to_a_millionth(seedlings(), step, 0.05));
    claim(cost_after(20, 2 * 0.05) > 1000 && cost_after(5, -0.05e-3) > 52.3);
    show_value("doubled_cost", "%.0f", cost_after(20, 2 * 0.05));
    show_value("uphill_cost", "%.0f", cost_after(5, -0.05));
}

int main(void) {
    show_path();
    show_differences();
    show_rates();
    show_stopping();
    show_mistakes();
    return 0;
}
