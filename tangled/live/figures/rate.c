/* Tangled from chapters/appendices/live-figures.nw; edit that file. Checksum 2662403802. */
#include "../scene.h"
#include <linreg/bowl.h>
#include <linreg/descent.h>

#define MOST_STEPS 20000

void draw_rate(void) {
    double rate =
        slider((range){"learning rate \u03b7", 0.002, 0.1}, 0.0005, 0.045);
    double cells[] = {1, 1, 1, 1, 1, 1, 2, 4, 6, 7}, theta[2] = {0}, r[5], g[2];
    lr_matrix X = {cells, 5, 2, 5};
    lr_bowl bowl;
    if (lr_survey(X, growth, &bowl, &stage, NULL) != LR_OK) {
        return;
    }
    double first = lr_remaining(bowl, bowl.gap, rate, 0), steps = INFINITY;
    double least = lr_gradient(X, growth, theta, r, g) - first;
    panel((range){"steps", 0, 400},
          (range){"relative excess cost (power of ten)", -8, 2});
    marks("rings", "orange", "gradient descent");
    for (int t = 0; t <= MOST_STEPS; t++) {
        double left = (lr_gradient(X, growth, theta, r, g) - least) / first;
        steps = left <= 1e-6 ? fmin(steps, t) : steps;
        if (t <= 400 && t % 20 == 0) {
            point(t, log10(left));
        }
        lr_axpy(-rate, g, theta, 2);
    }
    marks("line", "blue", "predicted");
    for (int t = 0; t <= 400; t += t < 20 ? 1 : 5) {
        point(t, log10(lr_remaining(bowl, bowl.gap, rate, t) / first));
    }
    marks("dashes", "grey", "a millionth");
    point(0, -6);
    point(400, -6);
    reading("limit on \u03b7", 2 / bowl.lambda[0]);
    reading("steps predicted", lr_predict_steps(bowl, bowl.gap, rate, 1e-6));
    reading("steps taken", steps);
}
