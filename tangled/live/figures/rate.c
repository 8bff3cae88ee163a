/* Tangled from chapters/appendices/live-solvers.nw; edit that file. Checksum 230467534. */
#include "../scene.h"
#include <linreg/bowl.h>
#include <linreg/descent.h>

FIGURE(rate) {
    double rate =
        slider(linear("learning rate " ETA, 0.002, 0.1), 0.001, 0.045);
    double theta[2] = {0}, r[5], g[2];
    lr_matrix X = ones_and(seedling_dose, 5);
    lr_bowl bowl;
    insist(lr_survey(X, seedling_growth, &bowl, &stage, NULL));
    double first = lr_remaining(bowl, bowl.gap, rate, 0), steps = INFINITY;
    double least = lr_gradient(X, seedling_growth, theta, r, g) - first;

    panel(linear("steps", 0, 400),
          logarithmic("relative excess cost", 1e-8, 1e2));
    marks(DASHES, GREY, "a millionth");
    draw_level(1e-6);
    marks(LINE, BLUE, "predicted");
    for (int t = 0; t <= 400; t += t < 20 ? 1 : 5) {
        point(t, lr_remaining(bowl, bowl.gap, rate, t) / first);
    }
    marks(RINGS, ORANGE, "run");
    for (int t = 0; t <= 400 || (t <= 20000 && isinf(steps)); t++) {
        double cost = lr_gradient(X, seedling_growth, theta, r, g);
        steps = cost - least <= 1e-6 * first ? fmin(steps, t) : steps;
        if (t <= 400 && t % 25 == 0) {
            point(t, (cost - least) / first);
        }
        lr_axpy(-rate, g, theta, 2);
    }
    reading("steps predicted", lr_predict_steps(bowl, bowl.gap, rate, 1e-6));
    reading("steps taken", steps);
    reading("limit on " ETA, 2 / bowl.lambda[0]);
    if (rate > 2 / bowl.lambda[0]) {
        remark("Descent diverges. Each step multiplies one component of the "
               "error by %.3f.",
               1 - rate * bowl.lambda[0]);
    }
}
