/* Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 4084033256. */
#include "problem.h"
#include <linreg/score.h>
#include <linreg/vector.h>
#include <math.h>

static size_t heaviest_of(const double *weights, size_t m) {
    size_t heaviest = 0;
    for (size_t i = 0; i < m; i++) {
        heaviest = weights[i] > weights[heaviest] ? i : heaviest;
    }
    return heaviest;
}

double lr_weighted_length(const double *x, const double *weights, size_t m) {
    double length = 0.0, some[256];
    for (size_t first = 0; first < m; first += 256) {
        size_t count = m - first < 256 ? m - first : 256;
        for (size_t i = 0; i < count; i++) {
            some[i] = x[first + i] * (weights ? sqrt(weights[first + i]) : 1.0);
        }
        length = hypot(length, lr_norm(some, count));
    }
    return length;
}

lr_status lr_take_weights(const double *weights, lr_problem *s, lr_arena *work,
                          lr_error *err) {
    size_t m = s->Z.rows;
    s->root = NULL;
    s->weight = weights != NULL ? 0.0 : (double)m;
    if (weights == NULL) {
        return LR_OK;
    }
    for (size_t i = 0; i < m; i++) {
        s->weight += weights[i] > 0.0 ? weights[i] : (double)NAN;
    }
    LR_TRY(lr_check_weight(s->weight, err));
    s->heaviest = heaviest_of(weights, m);
    s->root = lr_new_vector(work, m);
    for (size_t i = 0; i < m && s->root != NULL; i++) {
        s->root[i] = sqrt(weights[i]) / sqrt(s->weight / (double)m);
    }
    return lr_arena_status(work, err);
}

double lr_centre_and_weigh(const lr_problem *s, bool intercept, double *x,
                           double *length) {
    size_t m = s->Z.rows;
    const double *factor = s->root;
    double removed = 0.0;
    for (int pass = 0; pass < 3 && intercept; pass++) {
        double mean = pass == 0 ? x[s->heaviest] : 0.0;
        for (size_t i = 0; i < m && pass > 0; i++) {
            mean += factor[i] * factor[i] * x[i] / (double)m;
        }
        for (size_t i = 0; i < m; i++) {
            x[i] -= mean;
        }
        removed += mean;
    }
    for (size_t i = 0; i < m; i++) {
        x[i] *= factor[i];
    }
    *length = hypot(lr_norm(x, m), removed * sqrt((double)m));
    return removed;
}

lr_score lr_score_sums(double rss, double tss, double absolute, double weight) {
    lr_score s = {.rss = rss, .tss = tss, .mse = rss / weight};
    s.rmse = sqrt(s.mse);
    s.mae = absolute / weight;
    s.r2 = tss > 0.0 ? 1.0 - rss / tss : (double)NAN;
    return s;
}

lr_score lr_score_weighted(const double *y, const double *r,
                           const double *weights, size_t m) {
    if (weights == NULL) {
        return lr_score_residuals(y, r, m);
    }
    double origin = y[heaviest_of(weights, m)], total = 0.0, sum = 0.0;
    for (size_t i = 0; i < m; i++) {
        total += weights[i];
        sum += weights[i] > 0.0 ? weights[i] * (y[i] - origin) : 0.0;
    }
    double rss = 0.0, tss = 0.0, absolute = 0.0;
    for (size_t i = 0; i < m; i++) {
        if (weights[i] > 0.0) {
            double deviation = y[i] - origin - sum / total;
            tss += weights[i] * deviation * deviation;
            rss += weights[i] * r[i] * r[i];
            absolute += weights[i] * fabs(r[i]);
        }
    }
    return lr_score_sums(rss, tss, absolute, total);
}
