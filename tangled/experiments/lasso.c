/* Tangled from chapters/17-lasso.nw; edit that file. Checksum 3754762546. */
#include "lib/fit/coordinate-descent.h"
#include "support/penalties.h"

static dataset three_of_ten(void) {
    lr_random rng = lr_random_seed(41);
    dataset d = {.features = correlated(&rng, 60, 10, 0.5)};
    d.y = random_vector(&rng, 60);
    const double slopes[] = {3, -2, 1.5};
    for (size_t j = 0; j < 3; j++) {
        lr_axpy(slopes[j], lr_column(d.features, j), d.y, 60);
    }
    return d;
}

static bool holds_just_the_three(const double *w) {
    return w[0] > 0 && w[1] < 0 && w[2] > 0 && norm_1(w + 3, 7) == 0;
}

/* With a key, this also plots the violation before each round. */
static int rounds_to_settle(lr_lasso *s, bool exact, const char *key) {
    int rounds = 0;
    for (double next = 1;; rounds++) {
        bool settled = lr_lasso_satisfies_kkt(s);
        if (key != NULL && (rounds >= next || settled)) {
            double worst = fmax(lr_lasso_violation(s), 1e-15);
            show_point(key, "%d %g", rounds, worst);
            next *= 1.15;
        }
        if (settled) {
            return rounds;
        }
        must(lr_lasso_sweep(s, &why));
        if (exact) {
            must(lr_lasso_solve_active(s, &why));
        }
    }
}

static lr_lasso at_zero(dataset d, double alpha) {
    lr_lasso s;
    must(lr_lasso_start(&s, d.features, d.y, &lab, &why));
    s.l1 = alpha;
    return s;
}

static void show_three(void) {
    dataset d = three_of_ten();
    lr_fit_options o = {.penalty = LR_LASSO};
    lr_path path;
    must(lr_penalty_path(d.features, d.y, o, NULL, 200, &path, &lab, &why));
    size_t first = 0, last = 0, found = 0;
    for (size_t k = 0; k < 200; k++) {
        const double *w = lr_column(path.theta, k) + 1;
        show_vector("three", path.strengths[k], w, 10);
        if (holds_just_the_three(w)) {
            first = found++ == 0 ? k : first;
            last = k;
        }
    }
    claim(found > 0 && found == last - first + 1);
    show_value("three_high", "%.2f", floor(100 * path.strengths[first]) / 100);
    show_value("three_low", "%.2f", ceil(100 * path.strengths[last]) / 100);
}

static void show_patients(void) {
    dataset d = centred(load_diabetes(), LR_STANDARDISE);
    double top = lr_alpha_max(d.features, d.y);
    lr_lasso warm = at_zero(d, top);
    int rounds[2] = {0}, zeros = 0, phase = 0;
    for (int k = 0; k < 100; k++) {
        warm.l1 = top * pow(10, -k / 33.0);
        lr_lasso cold = at_zero(d, warm.l1);
        rounds[0] += rounds_to_settle(&warm, true, NULL);
        rounds[1] += rounds_to_settle(&cold, true, NULL);
        show_vector("patients", warm.l1, warm.w, 10);
        double hdl = warm.w[6];
        phase += (phase == 0 && hdl < 0) || (phase == 1 && hdl == 0) ||
                 (phase == 2 && hdl > 0);
    }
    claim(phase == 3 && rounds[0] < rounds[1] && top < 2210);
    double *w = lasso(d.features, d.y, 2210.0 / 442, 1);
    for (size_t j = 0; j < 10; j++) {
        zeros += w[j] == 0;
    }
    show_value("warm_rounds", "%d", rounds[0]);
    show_value("cold_rounds", "%d", rounds[1]);
    show_value("zeros", "%d", zeros);
    show_value("size", "%.1f", norm_1(w, 10));
    show_value("alpha_max", "%.1f", top);
    show_value("r2", "%.3f",
               lr_score_residuals(d.y, residuals(d.features, d.y, w), 442).r2);
}

static void show_geometry(void) {
    double entries[] = {1.4, 0, 0.6, 1}, y[2];
    lr_matrix X = {entries, 2, 2, 2};
    lr_times(X, (const double[]){2.2, 0.7}, y);
    double *answers[] = {ridge(X, y, 1.9), lasso(X, y, 1.3, 1)};
    claim(answers[1][1] == 0 && answers[0][1] > 0.2);
    for (size_t k = 0; k < 2; k++) {
        double *r = residuals(X, y, answers[k]), J = lr_dot(r, r, 2) / 4;
        show_contours(text("contours_%zu", k), X, y,
                      (const double[]){J / 9, 4 * J / 9, J}, 3);
        show_point(text("answer_%zu", k), "%g %g 2.2 0.7", answers[k][0],
                   answers[k][1]);
    }
}

int main(void) {
    show_three();
    show_patients();
    show_geometry();
    return 0;
}
