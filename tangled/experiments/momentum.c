/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 1403035386. */
#include "support/shapes.h"

static double beta, velocity[11], d[11], Ad[11], g[11];

static void with_momentum(walker *w, double rate) {
    cost(w); /* for the gradient */
    for (size_t j = 0; j < w->X.cols; j++) {
        velocity[j] = beta * velocity[j] - rate * w->g[j];
        w->theta[j] += velocity[j];
    }
}

/* The first direction is straight downhill. */
static void conjugate(walker *w, double rate) {
    size_t p = w->X.cols;
    if (lr_norm(d, p) == 0) {
        cost(w);
        lr_axpy(rate, w->g, g, p);
        lr_axpy(-rate, w->g, d, p);
    }
    lr_times(w->X, d, w->r);
    lr_transpose_times(w->X, w->r, Ad);
    lr_divide(Ad, (double)w->X.rows, p);
    double eta = -lr_dot(d, g, p) / lr_dot(d, Ad, p);
    lr_axpy(eta, d, w->theta, p);
    lr_axpy(eta, Ad, g, p);
    beta = lr_dot(g, Ad, p) / lr_dot(d, Ad, p);
    for (size_t j = 0; j < p; j++) {
        d[j] = beta * d[j] - g[j];
    }
}

static int race(const char *name, void (*move)(walker *, double), double rate,
                int most) {
    walker w = start_standardised(load_diabetes());
    double first = gap(&w), worst = first;
    int steps = 0;
    for (int t = 0; t <= most; t++, move(&w, rate)) {
        worst = fmax(worst, gap(&w));
        steps = gap(&w) > 1e-6 * first ? t + 1 : steps;
        show_point(name, "%d %g", t, gap(&w) / first);
        if (gap(&w) < 1e-13 * first) {
            break;
        }
    }
    claim(steps < most && (worst > 2 * first) == (move == with_momentum));
    show_value(name, "%d", steps);
    return steps;
}

int main(void) {
    walker w = start_standardised(load_diabetes());
    lr_bowl bowl = bowl_of(w.X, w.y);
    double root = sqrt(kappa_of(bowl)), largest = bowl.lambda[0];
    beta = pow((root - 1) / (root + 1), 2);
    double rate = pow(1 + sqrt(beta), 2) / largest;
    int plain = race("plain", step, 1 / largest, 2000);
    claim(5 * race("momentum", with_momentum, rate, 300) < plain);
    claim(race("conjugate", conjugate, 1, 30) <= 11);
    return 0;
}
